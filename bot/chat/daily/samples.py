"""The daily rack's screens, for `/okey-admin check`."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.chat.core.samples import PEOPLE, SampleData, Screens
from bot.chat.daily.rack_screen import confirm_screen, rack_screen
from bot.chat.daily.results_screen import day_screen, line_screen, result_screen, shared_screen
from bot.hall.daily.daily_view import Afterwards, DailyState
from data.daily.days import Day
from okey.chain import Luck
from okey.daily.attempt import Attempt
from okey.daily.coach import Mark
from okey.daily.places import placed
from okey.daily.puzzle import MOST_TURNS, shuffled
from okey.daily.view import Turn
from okey.moves import Draw


def samples(data: SampleData) -> Screens:
    t, players, day = data.t, data.players, Day(datetime.fromtimestamp(data.now, UTC).date(), 1, data.now)
    view = Attempt.begin(shuffled(Luck("00" * 32, (), 1))).apply(Draw()).view
    state = DailyState(PEOPLE[-1], day, MOST_TURNS, view, None, True, True, True, None)
    yield "daily rack", rack_screen(t, state, "melds", has_web=True)
    yield "daily question", confirm_screen(t, state, t("Daily rack"))
    turns, results = (Turn(True, view.rack[0], view.rack[1]),) * MOST_TURNS, placed([(id, 10) for id in PEOPLE])
    after = Afterwards((Mark.SOUND,) * MOST_TURNS, turns, 999, results, is_shared=False)
    state = replace(state, view=replace(view, fresh=None, turns=turns, has_won=True), afterwards=after)
    yield "daily result", result_screen(t, players, state, after)
    yield "coach's line", line_screen(t, state, after)
    yield "shared result", shared_screen(t, players, state)
    yield "day's results", day_screen(t, players, day.date, MOST_TURNS, results)
