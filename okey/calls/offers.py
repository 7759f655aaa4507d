"""Standing offers to play, and which of them make a table. Each function is pure."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pydantic.dataclasses import dataclass

from okey.table.lobby import MOST_SEATS
from okey.table.server_rules import Place
from okey.table.state import CHECKED

USUAL_SECONDS = 2 * 3600
LONGEST_SECONDS = 24 * 3600
READY_SECONDS = 5 * 60
FEWEST_PEOPLE = 2


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Offer:
    player: int
    place: Place
    """Where it was made."""
    game: str | None = None
    """None for any."""
    fewest: int = MOST_SEATS
    """The fewest people with whom they would start. Computers take the other seats."""
    since: float
    until: float
    hidden: tuple[int, ...] = ()
    """Channels that they turned out not to see."""
    table: int | None = None
    """The lobby that they have been asked to."""
    asked_at: float = 0
    is_ready: bool = False

    @property
    def is_asked(self) -> bool:
        return self.table is not None and not self.is_ready

    @property
    def ends_at(self) -> float:
        """Someone who has been asked has the time to answer, neither more nor less."""
        if self.table is None:
            return self.until
        return max(self.asked_at + READY_SECONDS, self.until if self.is_ready else 0)


class Group(NamedTuple):
    game: str
    place: Place
    offers: Sequence[Offer]


def next_in_line(offers: Iterable[Offer], game: str, channel: int) -> list[Offer]:
    """Those who could be asked to a table, the longest waiting first."""
    fitting = (o for o in offers if o.table is None and o.game in (None, game) and channel not in o.hidden)
    return sorted(fitting, key=lambda offer: (offer.since, offer.player))


def find_group(offers: Collection[Offer], games: Sequence[str], unusable: Collection[int] = ()) -> Group | None:
    """The largest group whose offers agree, at the place of its last offer that all of them can see.

    `games` has the preferred one first. No table can be opened in the `unusable` channels.
    """
    for size in range(MOST_SEATS, FEWEST_PEOPLE - 1, -1):
        willing = [offer for offer in offers if offer.fewest <= size]
        channels = {offer.place.channel for offer in willing} - set(unusable)
        for game in games:
            found = [
                (offer, line)
                for channel in channels
                if len(line := next_in_line(willing, game, channel)[:size]) == size
                for offer in line
                if offer.place.channel == channel
            ]
            if found:
                last, line = max(found, key=lambda each: (each[0].since, each[0].player))
                return Group(game, last.place, line)
    return None


def may_start(seated: Sequence[Offer | None], is_anyone_asked: bool) -> bool:
    """Whether a gathered table deals. None stands for someone who sat down with no offer, and so expects four."""
    if len(seated) == MOST_SEATS:
        return True
    agree = all(offer is not None and offer.fewest <= len(seated) for offer in seated)
    return agree and len(seated) >= FEWEST_PEOPLE and not is_anyone_asked
