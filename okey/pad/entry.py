"""One hand as people tell it, and its points by the rules."""

from collections.abc import Sequence
from math import prod
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from okey.classic import banko
from okey.classic.finish import loss_for
from okey.classic.rules import ClassicRules
from okey.classic.scoring import banko_terms, charges, show_points
from okey.rules import Rules
from okey.table.refusal import Refused, Why
from okey.tiles import Colour
from okey.yuzbir.rules import PENALTY, YuzbirRules
from okey.yuzbir.scoring import score_from

MOST_LEFT = 404
MOST_POINTS = 9999

Doubling = Literal["okey", "pairs", "elden", "red_black", "one_colour"]
Kind = Literal["classic", "banko", "101"]
_CONFIG = ConfigDict(frozen=True, extra="forbid", json_schema_serialization_defaults_required=True)
_Index = Annotated[int, Field(ge=0, le=3)]


class Figures(BaseModel):
    """What is told of one player."""

    model_config = _CONFIG

    left: Annotated[int, Field(ge=0, le=MOST_LEFT)] | None = None
    """The sum of their left-over tiles. In 101, None for someone who did not open."""
    pairs: bool = False
    """They opened with pairs, or in banko are counted by pairs."""
    penalties: Annotated[int, Field(ge=0, le=MOST_POINTS)] = 0
    typed: Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)] | None = None
    """It takes the place of all that the rules would give them for the hand."""


class PadEntry(BaseModel):
    model_config = _CONFIG

    winner: _Index | None = None
    doublings: Annotated[tuple[Doubling, ...], Field(max_length=4)] = ()
    colour: _Index | None = None
    """The indicator's, in banko."""
    shown: _Index | None = None
    """Who showed the indicator's twin."""
    figures: Annotated[tuple[Figures, ...], Field(max_length=4)]
    """By seat, with those who have dropped out."""


def kind_of(rules: Rules) -> Kind:
    return "101" if not isinstance(rules, ClassicRules) else "banko" if rules.banko else "classic"


def can_show(rules: Rules) -> bool:
    return isinstance(rules, ClassicRules) and rules.show_indicator


def doublings_of(rules: Rules) -> tuple[Doubling, ...]:
    """The ways in which a finish can double."""
    if not isinstance(rules, ClassicRules):
        return "okey", "pairs", "elden"
    allowed: dict[Doubling, bool] = {
        "okey": True,
        "pairs": rules.pairs,
        "red_black": rules.red_black_doubles,
        "one_colour": rules.one_colour_doubles,
    }
    return tuple(name for name, is_allowed in allowed.items() if is_allowed)


def counts_rack(rules: Rules, seat: int, winner: int | None) -> bool:
    """Whether the tiles that a seat is left with matter."""
    if winner is None:
        return kind_of(rules) == "101"
    return kind_of(rules) != "classic" and rules.side(seat) != rules.side(winner)


def _check(rules: Rules, entry: PadEntry, seats: int) -> None:
    is_sound = (
        len(entry.figures) == seats
        and all(seat is None or seat < seats for seat in (entry.winner, entry.shown))
        and len(set(entry.doublings)) == len(entry.doublings)
        and set(entry.doublings) <= set(() if entry.winner is None else doublings_of(rules))
        and (entry.shown is None or can_show(rules))
    )
    if not is_sound:
        raise Refused(Why.PAD_NO_SUCH_FINISH)


def _with_typed(entry: PadEntry, points: Sequence[int]) -> list[int]:
    return [own if told.typed is None else told.typed for own, told in zip(points, entry.figures, strict=True)]


def _classic(rules: ClassicRules, entry: PadEntry) -> tuple[int, ...]:
    """Partners have one pool, so a figure that is typed for either is the pair's."""
    seats = len(entry.figures)
    parts = [(0,) * seats]
    if entry.winner is not None:
        parts.append(charges(rules, seats, entry.winner, loss_for(len(entry.doublings))))
    if entry.shown is not None:
        parts.append(show_points(rules, seats, entry.shown, 1))
    typed = {rules.side(seat): told.typed for seat, told in enumerate(entry.figures) if told.typed is not None}
    return tuple(typed.get(rules.side(seat), sum(part[seat] for part in parts)) for seat in range(seats))


def _banko(rules: ClassicRules, entry: PadEntry) -> tuple[int, ...]:
    seats, winner = len(entry.figures), entry.winner
    if entry.colour is None and (winner, entry.shown) != (None, None):
        raise Refused(Why.PAD_NEEDS_COLOUR)
    factor = banko.FACTORS[Colour(entry.colour or 0)]
    points = [0] * seats if entry.shown is None else list(show_points(rules, seats, entry.shown, factor))
    for seat, told in enumerate(entry.figures):
        if counts_rack(rules, seat, winner) and told.left is None and told.typed is None:
            raise Refused(Why.PAD_NEEDS_SUMS)
        if winner is not None:
            cost = banko.Leftover((), (), told.left or 0, told.pairs).cost
            points[seat] += prod(banko_terms(rules, seat, winner, factor, len(entry.doublings), cost))
    return rules.by_side(_with_typed(entry, points))


def _yuzbir(rules: YuzbirRules, entry: PadEntry) -> tuple[int, ...]:
    multiplier, points = rules.multiplier(len(entry.doublings)), []
    for seat, told in enumerate(entry.figures):
        if told.penalties % PENALTY and not rules.feeding_penalty:
            raise Refused(Why.PAD_ODD_PENALTY)
        if told.pairs and told.left is None and told.typed is None and counts_rack(rules, seat, entry.winner):
            raise Refused(Why.PAD_NEEDS_SUMS)
        points.append(score_from(rules, seat, entry.winner, multiplier, told.left, told.pairs, told.penalties).total)
    return rules.by_side(_with_typed(entry, points))


def points_of(rules: Rules, entry: PadEntry, seats: int) -> tuple[int, ...]:
    """By seat. Partners both show their side's. Raises Refused."""
    _check(rules, entry, seats)
    if isinstance(rules, YuzbirRules):
        return _yuzbir(rules, entry)
    assert isinstance(rules, ClassicRules)
    return _banko(rules, entry) if rules.banko else _classic(rules, entry)
