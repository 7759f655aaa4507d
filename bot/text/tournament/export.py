"""A tournament's standings as a CSV file, with a row for each person."""

from collections.abc import Iterator, Sequence

from bot.text.league.export import as_text, write_csv
from data.players import Players
from okey.tournament.standings import standings
from okey.tournament.state import Tournament

COLUMNS = (
    "user_id",
    "name",
    "place",
    "points",
    "rounds",
    "percent",
    "hand_points",
    "opponents",
    "entrant",
    "user_id_text",
)


def as_csv(tournament: Tournament, players: Players, separator: str) -> bytes:
    return write_csv(COLUMNS, _rows(tournament, players), separator)


def _rows(tournament: Tournament, players: Players) -> Iterator[Sequence[object]]:
    for line in standings(tournament):
        percent = round(100 * line.points / line.possible, 2) if line.possible else ""
        ties = float(line.margin), round(float(line.opponents), 2), line.entrant + 1
        for player in tournament.entrants[line.entrant].players:
            user, name = players[player].user or "", as_text(players[player].name)
            yield user, name, line.place, line.points, line.rounds, percent, *ties, user and f"id:{user}"
