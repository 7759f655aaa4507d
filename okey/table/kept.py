"""The place that someone keeps who is voted out. It is theirs whatever happens next, so the vote is no way to win."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from okey.seats import TableSeat


class Kept(NamedTuple):
    place: int
    is_shared: bool
    """They were level with someone, and so may end level with someone."""


def with_kept(
    places: tuple[int, ...], kept: Mapping[TableSeat, Kept], gone: Collection[TableSeat], teams: bool
) -> tuple[int, ...]:
    """`places` has all who are gone at the bottom. The others make room for the places that are kept."""
    if not kept:
        return places

    def place_of(seat: TableSeat) -> int:
        if seat in kept:
            return kept[seat].place
        place = places[seat]
        # With partners, the side plays on, and holds a place of its own.
        for taken, is_shared in () if teams else sorted(kept.values()):
            place += place > taken or (place == taken and not is_shared)
        return max(place, *(taken for taken, _ in kept.values())) if seat in gone else place

    return tuple(place_of(TableSeat(seat)) for seat in range(len(places)))
