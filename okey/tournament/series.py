"""A tournament that repeats: what outlives each night, and the standings over all of them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, NamedTuple

from pydantic.dataclasses import dataclass

from okey.table import lobby
from okey.table.server_rules import Place, ServerRules
from okey.table.state import CHECKED
from okey.table.whole import Table
from okey.tournament.entry import Plan
from okey.tournament.standings import standings, winners
from okey.tournament.state import Tournament

REMINDER_SECONDS = 10 * 60
MOST_EMPTY_NIGHTS = 3

Pause = Literal["empty", "moderator", "no channel"]


@dataclass(frozen=True, kw_only=True, config=CHECKED)
class Series:
    id: int = 0
    """That of its first night."""
    place: Place
    plan: Plan
    """With the first night's time, and no name: each night takes the last one's, which forget-me may have changed."""
    zone: str
    by_weekday: bool = True
    """A monthly one keeps to, say, the second Friday. Otherwise it keeps its date."""
    night: int = 0
    """The latest tournament."""
    starts_at: float
    is_reminded: bool = False
    is_settled: bool = False
    """The latest night is over, and has been counted."""
    empty: int = 0
    """Nights in a row."""
    paused: Pause | None = None
    is_pause_told: bool = False
    """The message with **Resume** has been posted."""
    event: int | None = None
    """Discord's scheduled event for the latest night. 0 if there is to be none."""


def settled(series: Series, night: Tournament) -> Series:
    """After a night. One that the bot missed says nothing about the players."""
    is_empty = not night.people or night.cause == "no moves"
    empty = series.empty if night.cause in ("missed", "moderator") else series.empty + 1 if is_empty else 0
    paused: Pause | None = "empty" if empty >= MOST_EMPTY_NIGHTS else None
    if night.cause in ("moderator", "channel gone"):
        paused = "moderator" if night.cause == "moderator" else "no channel"
    return replace(series, is_settled=True, empty=empty, paused=paused)


def one_table(
    night: Tournament, people: Iterable[int], place: Place, server_rules: ServerRules, secret: str, now: float
) -> Table:
    """A lobby for those who were too few for a tournament. It waits for more, and they start it when they like."""
    table = lobby.new(place, server_rules, secret, now)
    state = replace(table.state, game_name=night.game_name, options=night.options, line=tuple(people), seeks="players")
    return table.with_state(lobby.seat_the_line(state))


class SeriesLine(NamedTuple):
    player: int
    place: int
    points: int
    wins: int
    nights: int


def series_standings(nights: Iterable[Tournament]) -> list[SeriesLine]:
    """A finished night gives 1 for seeing a match out, and 1 for each entrant who did so and stands lower."""
    points: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    played: Counter[int] = Counter()
    for night in (night for night in nights if night.stage == "finished"):
        wins.update(winners(night))
        ranked = [line.contenders for line in standings(night) if line.contenders]
        for above, people in enumerate(ranked):
            played.update(people)
            points.update(dict.fromkeys(people, len(ranked) - above))
    scores = {player: (points[player], wins[player]) for player in played}
    lines = (
        SeriesLine(player, 1 + sum(other > score for other in scores.values()), *score, played[player])
        for player, score in scores.items()
    )
    return sorted(lines, key=lambda line: (line.place, line.player))
