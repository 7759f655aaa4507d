"""The penalties of 101, in words."""

from collections.abc import Callable

from bot.text.i18n import N_, Translator
from okey.moves import Discard
from okey.seats import HandSeat
from okey.views import TableView
from okey.yuzbir.table import Cause, Charge, YuzbirTable

_FALLEN: dict[Cause, str] = {
    "discard": N_("⚠️ Penalty: {points}"),
    "feeding": N_("⚠️ {name} gets a penalty of {points} for feeding an opening."),
    "okey taken": N_("⚠️ {name} gets a penalty of {points} because their okey was taken."),
    "return": N_("⚠️ Penalty: {points}"),
}
_SUMS: dict[Cause, str] = {
    "discard": N_("penalty for discards: {points}"),
    "feeding": N_("penalty for feeding an opening: {points}"),
    "okey taken": N_("penalty for okeys taken: {points}"),
    "return": N_("penalty for tiles returned: {points}"),
}
_CAUSES: dict[Cause, str] = {
    "discard": N_("costly discard"),
    "feeding": N_("fed an opening"),
    "okey taken": N_("okey taken"),
    "return": N_("tile returned"),
}


def charges(table: TableView) -> tuple[Charge, ...]:
    return table.charges if isinstance(table, YuzbirTable) else ()


def fallen(t: Translator, charge: Charge, who: Callable[[HandSeat], str]) -> str:
    """To follow the telling of the move that brought it."""
    return t(_FALLEN[charge.cause], name=who(charge.seat), points=charge.points)


def causes(t: Translator, table: YuzbirTable, seat: int) -> str:
    return ", ".join(t(_CAUSES[cause]) for cause in table.charged(seat))


def cafe_penalties(t: Translator, table: TableView, who: Callable[[HandSeat], str]) -> list[str]:
    """Those of the last round that someone's move brought on another player, who may not have been looking."""
    ends = [at for at, event in enumerate(table.events) if isinstance(event.move, Discard)]
    first = ends[-table.seats - 1] if len(ends) > table.seats else 0
    return [fallen(t, charge, who) for charge in charges(table) if charge.at >= first and charge.cause != "discard"]


def by_cause(t: Translator, table: YuzbirTable, seat: int) -> list[str]:
    return [t(_SUMS[cause], points=points) for cause, points in table.charged(seat).items()]
