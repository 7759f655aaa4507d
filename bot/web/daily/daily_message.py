"""A daily rack as the page is sent it: a table for one, so that the page's own rack and dragging serve."""

from collections.abc import Callable, Iterable

from bot.hall.daily.daily_view import Afterwards, Sitting
from bot.text import daily, words
from bot.text.i18n import Translator
from bot.web.protocol import server_messages as frames
from bot.web.table.table_message import spelt
from okey.daily.puzzle import MOST_TURNS
from okey.daily.view import Sight, Turn
from okey.layout import Slots, Sort

_MOST_RESULTS = 10


def arranged(sitting: Sitting, slots: Slots, is_sorted: bool = False, id: int | None = None) -> frames.Arranged:
    rows = [[None if tile is None else str(tile) for tile in row] for row in slots]
    return frames.Arranged(id=id, table=sitting.day.date.toordinal(), hand=1, rows=rows, is_sorted=is_sorted)


def sorted_rack(sitting: Sitting, by: Sort, id: int | None = None) -> frames.Arranged:
    layout = sitting.sight.laid_out(by)
    return arranged(sitting, (*layout.groups, *layout.starts, layout.spare), is_sorted=True, id=id)


def _rack(sight: Sight) -> frames.Rack:
    can: list[frames.Action] = ["draw", "take"] if sight.shown is not None else ["declare"] if sight.finish else []
    return frames.Rack(
        tiles=spelt(sight.rack),
        fresh=None if sight.fresh is None else str(sight.fresh),
        phase="over" if sight.is_over else "discard" if sight.shown is None else "draw",
        can=can,
        offer_is_good=False,
        fits=[],
        left_pile=spelt(filter(None, [sight.shown])),
        own_pile=spelt(turn.went for turn in sight.turns),
        may_feed=False,
        has_hints=False,
    )


def _felt(sight: Sight) -> frames.Felt:
    return frames.Felt(
        number=1,
        indicator=str(sight.indicator),
        okey=str(sight.okey),
        stock=MOST_TURNS - (sight.move + 1) // 2,
        turn=None if sight.is_over else 0,
        is_over=sight.is_over,
        pairs_count=True,
        needed=None,
        groups=[],
        happenings=[],
        last_move="",
    )


def _line(turns: Iterable[Turn]) -> list[frames.DailyTurn]:
    return [frames.DailyTurn(took=took, came=str(came), went=str(went)) for took, came, went in turns]


def _result(t: Translator, sitting: Sitting, after: Afterwards, name: Callable[[int], str]) -> frames.DailyResult:
    told = daily.result_lines(
        t, after.results, lambda player: words.isolated(name(player)), _MOST_RESULTS, sitting.player, "{}.".format
    )
    return frames.DailyResult(
        verdict=daily.verdict(t, sitting.sight, sitting.par),
        squares=daily.squares(after.marks),
        streak=daily.streak_text(t, after.streak),
        results=told,
        own=_line(sitting.sight.turns),
        coach=_line(after.coach),
        is_shared=after.is_shared,
    )


def daily_frame(t: Translator, sitting: Sitting, name: Callable[[int], str]) -> frames.Table:
    sight, after = sitting.sight, sitting.afterwards
    return frames.Table(
        id=sitting.day.date.toordinal(),
        game="classic",
        title=daily.title(t, sitting.day.date),
        stage="playing",
        move=sight.move,
        paused=False,
        seconds_left=None,
        seconds=0,
        notice=None,
        commitment="",
        chairs=[frames.Chair(name=name(sitting.player), is_computer=False, status="here", side=None, is_dealt=True)],
        host=None,
        locked=False,
        fixture=None,
        notes=[],
        mine=0,
        standing=None,
        lobby=None,
        felt=_felt(sight),
        rack=_rack(sight),
        daily=frames.Daily(
            progress=daily.progress(t, sitting.sight, sitting.par),
            note=daily.why_unranked(t, sitting.is_late, sitting.is_ranked),
            is_past=sitting.is_past,
            result=after and _result(t, sitting, after, name),
        ),
    )
