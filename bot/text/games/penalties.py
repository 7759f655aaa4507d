"""The penalties of 101, in words."""

from collections.abc import Callable

from bot.text.i18n import N_, Translator
from okey.seats import HandSeat
from okey.views import TableView
from okey.yuzbir.table import Cause, Charge, YuzbirTable

_FALLEN: dict[Cause, str] = {
    "discard": N_("⚠️ Penalty: {points}"),
    "feeding": N_("⚠️ {name} gets a penalty of {points} for feeding an opening."),
    "okey taken": N_("⚠️ {name} gets a penalty of {points} because their okey was taken."),
    "return": N_("⚠️ Penalty: {points}"),
}
_ANNOUNCED: dict[Cause, str] = {
    **_FALLEN,
    "discard": N_("⚠️ {name} gets a penalty of {points} for a costly discard."),
    "return": N_("⚠️ {name} gets a penalty of {points} for putting a tile back."),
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


def announced(t: Translator, charge: Charge, who: Callable[[HandSeat], str]) -> str:
    """To stand alone, so it always says who pays, and why."""
    return t(_ANNOUNCED[charge.cause], name=who(charge.seat), points=charge.points)


def by_cause(t: Translator, table: YuzbirTable, seat: int) -> list[str]:
    return [t(_SUMS[cause], points=points) for cause, points in table.charged(seat).items()]
