"""The daily rack's screens, for `/okey-admin check`."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.chat.core.samples import PEOPLE, SampleData, Screens
from bot.chat.daily import screens_101
from bot.chat.daily.rack_screen import confirm_screen, rack_screen
from bot.chat.daily.results_screen import day_screen, line_screen, result_screen, shared_screen
from bot.hall.daily.daily_101 import ProblemState, Verdict
from bot.hall.daily.daily_view import Afterwards, DailyState
from data.daily.days import Day
from okey.chain import Luck
from okey.daily.attempt import Attempt
from okey.daily.coach import Mark
from okey.daily.places import placed
from okey.daily.problem import Position
from okey.daily.puzzle import MOST_TURNS, shuffled
from okey.daily.view import Turn
from okey.moves import Draw
from okey.tiles import flatten, parse_tile, parse_tiles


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
    yield from _of_101(data, day)


def _of_101(data: SampleData, day: Day) -> Screens:
    t, players = data.t, data.players
    melds = tuple(parse_tiles(f"R{number} B{number} K{number}") for number in range(7, 14))
    position = Position("opening", parse_tile("Y1"), (*flatten(melds), parse_tile("J")))
    state = ProblemState(PEOPLE[-1], day, position, melds[:1], (), True, True, True, None)
    yield "daily 101", screens_101.draft_screen(t, state, "colour", has_web=True)
    state, results = replace(state, melds=melds), placed([(id, 100) for id in PEOPLE])
    yield "daily 101's question", screens_101.confirm_screen(t, state, "colour")
    after = Verdict(100, melds, 999, results, is_shared=False)
    yield "daily 101's result", screens_101.result_screen(t, players, state, after)
    yield "shared daily 101", screens_101.shared_screen(t, players, replace(state, afterwards=after))
    yield "day's results of 101", screens_101.day_screen(t, players, day.date, "opening", results)
