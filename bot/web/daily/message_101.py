"""A daily 101 as the page is sent it: a daily rack with no moves to make."""

from collections.abc import Callable

from bot.hall.daily.daily_101 import ProblemState, Verdict
from bot.text import daily, daily_101, words
from bot.text.i18n import Translator
from bot.web.daily.daily_message import MOST_RESULTS
from bot.web.protocol import server_messages
from bot.web.table.table_message import spelt
from okey.daily.problem import Melds
from okey.yuzbir.rules import OPENING_POINTS


def arranged(state: ProblemState) -> server_messages.Arranged:
    """As the page left it. Otherwise the melds made in chat, and then the other tiles by colour."""
    position, slots = state.position, state.slots
    is_whole = sum(tile is not None for row in slots for tile in row) == len(position.rack) and slots != state.melds
    rows = slots if is_whole else (*state.melds, *position.in_rows(position.loose(state.melds)))
    return server_messages.Arranged(
        id=None,
        table=state.day.date.toordinal(),
        hand=1,
        rows=[[None if tile is None else str(tile) for tile in row] for row in rows],
        is_sorted=not is_whole,
    )


def _result(
    t: Translator, state: ProblemState, after: Verdict, name: Callable[[int], str]
) -> server_messages.DailyResult:
    position = state.position

    def answer(caption: str, melds: Melds) -> server_messages.DailyAnswer:
        caption = f"{caption} · {daily_101.worth_text(t, position, melds)}"
        return server_messages.DailyAnswer(caption=caption, melds=[spelt(meld) for meld in melds])

    def fenced(player: int) -> str:
        return words.isolated(name(player))

    best = [answer(t("A best answer"), after.best)] if after.short_by else []
    return server_messages.DailyResult(
        verdict=daily_101.verdict(t, position.goal, after.short_by).replace("**", ""),
        squares="",
        streak=daily.streak_text(t, after.streak),
        results=daily_101.result_lines(
            t, position.goal, after.results, fenced, MOST_RESULTS, state.player, "{}.".format
        ),
        own=[],
        coach=[],
        answers=[answer(t("Your melds"), state.melds), *best],
        is_shared=after.is_shared,
    )


def problem_message(t: Translator, state: ProblemState, name: Callable[[int], str]) -> server_messages.DailyRack:
    position, after = state.position, state.afterwards
    felt = server_messages.Felt(
        number=1,
        indicator=str(position.indicator),
        okey=str(position.okey),
        stock=0,
        turn=None if after else 0,
        is_over=bool(after),
        pairs_count=False,
        runs_wrap=False,
        needed=server_messages.Needed(points=OPENING_POINTS, pairs=0),
        groups=[],
        happenings=[],
        last_move="",
    )
    rack = server_messages.Rack(
        tiles=spelt(position.rack),
        fresh=None,
        phase="over" if after else "discard",
        can=[],
        offer_is_good=False,
        fits=[],
        left_pile=[],
        own_pile=[],
        may_feed=False,
        has_hints=False,
        cost=None,
    )
    return server_messages.DailyRack(
        id=state.day.date.toordinal(),
        title=daily_101.title(t, state.day.date),
        move=int(bool(after)),
        felt=felt,
        rack=rack,
        goal=position.goal,
        progress=t(daily_101.TASKS[position.goal]),
        note=daily.why_unranked(t, state.is_late, state.is_ranked),
        is_past=state.is_past,
        result=after and _result(t, state, after, name),
    )
