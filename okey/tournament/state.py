"""All that is public about a tournament and outlives a restart. An entrant's number is its index."""

from dataclasses import field, replace
from typing import Any, Literal, Self

from pydantic.dataclasses import dataclass

from okey.game import Game
from okey.games import GAMES
from okey.hand import put
from okey.nearness import Nearness
from okey.rules import Rules
from okey.table.server_rules import Place
from okey.table.state import CHECKED

FEWEST_PEOPLE, MOST_PEOPLE = 4, 64
MOST_ROUNDS = 9
FINAL_FROM = 8
"""People, from which there is a final unless the organiser has said otherwise."""
SEATS = 4

Stage = Literal["sign-up", "running", "finished", "cancelled"]
Cause = Literal["moderator", "too few", "no moves", "lapsed", "no threads", "channel gone", "one table", "missed"]
Repeat = Literal["weekly", "monthly"]


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Entrant:
    """A person, or with partners a pair. Half a pair plays with a computer."""

    players: tuple[int, ...]
    resting: tuple[int, ...] = ()
    """Those who left or did not come. They sit out until they join again."""

    def without(self, player: int) -> Self:
        return replace(self, players=tuple(other for other in self.players if other != player))


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Result:
    """How one entrant did at one table."""

    place: int
    points: int
    margin: int
    """Hand points against the table's mean, in quarters, with more being better."""
    forfeited: bool = False
    """All its people left, or none came."""
    came: bool = True
    gone: tuple[int, ...] = ()
    """Those of its people who did not come, left, or let every turn of theirs run out."""
    moved: bool = True
    """Whether any of its people made a move."""


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Pairing:
    """One table of one round."""

    entrants: tuple[int, ...]
    players: tuple[tuple[int, ...], ...]
    """For each entrant, those who are given a seat."""
    channel: int | None = None
    table: int | None = None
    seats: tuple[int, ...] = ()
    """For each entrant, its seat, or a pair's first. Known once the table has dealt."""
    deals: tuple[tuple[int, ...], ...] = ()
    """In duplicate play, each revealed hand's points by seat."""
    nearness: tuple[tuple[Nearness, ...], ...] = ()
    """Likewise, what breaks their ties. Hands that release 2 stored have none."""
    results: tuple[Result, ...] | None = None
    voided: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The points by seat of each hand that an admin has voided, by its number."""

    @property
    def people(self) -> list[int]:
        return [player for players in self.players for player in players]


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Round:
    pairings: tuple[Pairing, ...]
    is_final: bool = False
    is_duplicate: bool = False
    commitment: str | None = None
    """Of a duplicate round's deals."""
    drawn_at: float
    deals_at: float
    ends_at: float
    running_at: float | None = None
    """When it was last noted that people could play. Time lost since then is given back."""
    is_hurried: bool = False
    revealed: int = 0
    """The hands of a duplicate round that are over at every table."""
    keen: tuple[int, ...] = ()
    """Those who pressed Join during it, and so play on whatever became of their seat."""
    closed_at: float | None = None

    @property
    def is_open(self) -> bool:
        """Whether every table has been opened."""
        return all(pairing.table for pairing in self.pairings)


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Tournament:
    id: int
    server: int
    channel: int
    parent: int | None = None
    locale: str = "en"
    name: str
    game_name: str
    options: dict[str, Any]
    rounds: int
    final: bool | None = None
    """None until the start, if the number of people is to decide."""
    duplicate: bool = False
    real_tiles: bool = False
    """Its tables are real ones, which hand in score pads."""
    starts_at: float | None = None
    repeat: Repeat | None = None
    """If it is one night of a series."""
    missed_start: float | None = None
    """When it was to start, if the bot was away then. It now waits for a moderator."""
    created_at: float
    seal: str
    """The hash of the lot."""
    lot: str | None = None
    """It breaks the last ties, and is shown from the start."""
    stage: Stage = "sign-up"
    cause: Cause | None = None
    """Why it was called off, or cut short."""
    entrants: tuple[Entrant, ...] = ()
    removed: tuple[int, ...] = ()
    banned: tuple[int, ...] = ()
    """Entrants who are banned from the server's Okey just now, or were when it ended."""
    played: tuple[Round, ...] = ()

    @property
    def place(self) -> Place:
        return Place(self.server, self.channel, self.parent, self.locale)

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.game_name]

    @property
    def rules(self) -> Rules:
        return self.game.rules(**self.options)

    @property
    def hands(self) -> int:
        return int(self.rules.model_dump()["hands"])

    @property
    def per_table(self) -> int:
        """Entrants."""
        return 2 if self.rules.teams else SEATS

    @property
    def is_over(self) -> bool:
        return self.stage in ("finished", "cancelled")

    @property
    def people(self) -> list[int]:
        return [player for entrant in self.entrants for player in entrant.players]

    @property
    def out(self) -> tuple[int, ...]:
        """Those who may neither play nor win."""
        return (*self.removed, *self.banned)

    @property
    def voided(self) -> int:
        """How many hands are."""
        return sum(len(pairing.voided) for round in self.played for pairing in round.pairings)

    @property
    def in_play(self) -> Round | None:
        is_playing = self.stage == "running" and self.played and self.played[-1].closed_at is None
        return self.played[-1] if is_playing else None

    @property
    def takes_entries(self) -> bool:
        """Until half-way: while no more than half of the rounds have begun."""
        return self.stage == "sign-up" or (self.stage == "running" and 2 * len(self.played) <= self.rounds)

    def entrant_of(self, player: int) -> int | None:
        return next((number for number, entrant in enumerate(self.entrants) if player in entrant.players), None)

    def playing(self, number: int) -> tuple[int, ...]:
        """Those of an entrant who would be seated in the next round. Real tiles have no computer to fill a pair."""
        entrant = self.entrants[number]
        present = tuple(player for player in entrant.players if player not in (*entrant.resting, *self.out))
        return () if self.real_tiles and len(present) < SEATS // self.per_table else present

    def pairing_of(self, player: int) -> Pairing | None:
        """In the round that is in play."""
        pairings = self.in_play.pairings if self.in_play else ()
        return next((pairing for pairing in pairings if player in pairing.people), None)

    def with_entrant(self, number: int, entrant: Entrant) -> Self:
        return replace(self, entrants=put(self.entrants, number, entrant))

    def with_round(self, round: Round) -> Self:
        """In place of the latest."""
        return replace(self, played=(*self.played[:-1], round))

    def with_pairing(self, index: int, pairing: Pairing) -> Self:
        latest = self.played[-1]
        return self.with_round(replace(latest, pairings=put(latest.pairings, index, pairing)))
