"""A daily rack as the page is sent it: its rack and felt have the same shape as a table's."""

from collections.abc import Callable, Iterable

from bot.hall.daily.daily_view import Afterwards, DailyState
from bot.text import daily, words
from bot.text.i18n import Translator
from bot.web.protocol import server_messages
from bot.web.table.table_message import spelt
from okey.daily.puzzle import MOST_TURNS
from okey.daily.view import DailyView, Turn
from okey.layout import Slots, Sort

MOST_RESULTS = 10


def arranged(
    daily_state: DailyState, slots: Slots, is_sorted: bool = False, id: int | None = None
) -> server_messages.Arranged:
    rows = [[None if tile is None else str(tile) for tile in row] for row in slots]
    return server_messages.Arranged(
        id=id, table=daily_state.day.date.toordinal(), hand=1, rows=rows, is_sorted=is_sorted
    )


def sorted_rack(daily_state: DailyState, by: Sort, id: int | None = None) -> server_messages.Arranged:
    layout = daily_state.view.laid_out(by)
    return arranged(daily_state, (*layout.groups, *layout.starts, layout.spare), is_sorted=True, id=id)


def _rack(view: DailyView) -> server_messages.Rack:
    can: list[server_messages.Action] = (
        ["draw", "take"] if view.shown is not None else ["declare"] if view.finish else []
    )
    return server_messages.Rack(
        tiles=spelt(view.rack),
        fresh=None if view.fresh is None else str(view.fresh),
        phase="over" if view.is_over else "discard" if view.shown is None else "draw",
        can=can,
        offer_is_good=False,
        fits=[],
        left_pile=spelt(filter(None, [view.shown])),
        own_pile=spelt(turn.went for turn in view.turns),
        may_feed=False,
        has_hints=False,
        cost=None,
    )


def _felt(view: DailyView) -> server_messages.Felt:
    return server_messages.Felt(
        number=1,
        indicator=str(view.indicator),
        okey=str(view.okey),
        stock=MOST_TURNS - (view.move + 1) // 2,
        turn=None if view.is_over else 0,
        is_over=view.is_over,
        pairs_count=True,
        runs_wrap=True,
        needed=None,
        groups=[],
        happenings=[],
        last_move="",
    )


def _line(turns: Iterable[Turn]) -> list[server_messages.DailyTurn]:
    return [server_messages.DailyTurn(took=took, came=str(came), went=str(went)) for took, came, went in turns]


def _result(
    t: Translator, daily_state: DailyState, after: Afterwards, name: Callable[[int], str]
) -> server_messages.DailyResult:
    told = daily.result_lines(
        t, after.results, lambda player: words.isolated(name(player)), MOST_RESULTS, daily_state.player, "{}.".format
    )
    return server_messages.DailyResult(
        verdict=daily.verdict(t, daily_state.view, daily_state.par),
        squares=daily.squares(after.marks),
        streak=daily.streak_text(t, after.streak),
        results=told,
        own=_line(daily_state.view.turns),
        coach=_line(after.coach),
        answers=[],
        is_shared=after.is_shared,
    )


def daily_message(t: Translator, daily_state: DailyState, name: Callable[[int], str]) -> server_messages.DailyRack:
    view, after = daily_state.view, daily_state.afterwards
    return server_messages.DailyRack(
        id=daily_state.day.date.toordinal(),
        title=daily.title(t, daily_state.day.date),
        move=view.move,
        felt=_felt(view),
        rack=_rack(view),
        goal=None,
        progress=daily.progress(t, view, daily_state.par),
        note=daily.why_unranked(t, daily_state.is_late, daily_state.is_ranked),
        is_past=daily_state.is_past,
        result=after and _result(t, daily_state, after, name),
    )
