"""How a tournament's entrants rank. No two are ever level."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from okey.tournament.scoring import duplicate_share
from okey.tournament.secrets import ticket
from okey.tournament.state import SEATS, Tournament


class Line(NamedTuple):
    entrant: int
    place: int
    points: int
    possible: int | None
    """In duplicate play. It is the same for everyone, so a round that is missed scores nothing."""
    margin: Fraction
    """Hand points against the tables' means."""
    opponents: Fraction
    """The mean points of the entrants who were met."""
    rounds: int
    """Those that it turned up for, without the final."""
    in_final: bool
    """Whether the final decided its place."""
    contenders: tuple[int, ...]
    """Those of its people who could be named the winner: they saw a match out, and are not removed or banned."""


def standings(tournament: Tournament) -> list[Line]:
    """From every table that has closed, and every duplicate deal that has been revealed."""
    points: Counter[int] = Counter()
    margins: Counter[int] = Counter()
    rounds: Counter[int] = Counter()
    met: defaultdict[int, list[int]] = defaultdict(list)
    final: dict[int, tuple[bool, int]] = {}
    came: set[int] = set()
    played: set[int] = set()
    possible = 0
    for round in tournament.played:
        if round.is_duplicate:
            possible += duplicate_share(round, round.pairings[0], 0, tournament.rules.gain).possible
        for pairing in round.pairings:
            for index, entrant in enumerate(pairing.entrants):
                if round.is_duplicate:
                    points[entrant] += duplicate_share(round, pairing, index, tournament.rules.gain).points
                if pairing.results is None:
                    continue
                result = pairing.results[index]
                if result.came:
                    came.add(entrant)
                if result.came and not result.forfeited:
                    played.update(set(pairing.players[index]) - set(result.gone))
                if round.is_final:
                    final[entrant] = result.forfeited or not result.came, result.place
                    continue
                points[entrant] += 0 if round.is_duplicate else result.points
                margins[entrant] += result.margin
                rounds[entrant] += result.came
                met[entrant] += [other for other in pairing.entrants if other != entrant]

    contenders = [
        tuple(p for p in entrant.players if p in played and p not in tournament.out) for entrant in tournament.entrants
    ]
    final = {entrant: result for entrant, result in final.items() if contenders[entrant]}
    if all(has_missed for has_missed, _ in final.values()):  # Nobody saw it out, so the rounds decide.
        final = {}

    def opponents(entrant: int) -> Fraction:
        return Fraction(sum(points[other] for other in met[entrant]), max(1, len(met[entrant])))

    def rank(entrant: int) -> tuple[object, ...]:
        is_removed = set(tournament.entrants[entrant].players) <= set(tournament.out)
        lot = ticket(tournament.lot, entrant) if tournament.lot else entrant
        ties = (-margins[entrant], -opponents(entrant), lot)
        standing = is_removed, not contenders[entrant], entrant not in came
        return *standing, entrant not in final, final.get(entrant, ()), -points[entrant], *ties

    return [
        Line(
            entrant,
            place,
            points[entrant],
            possible if tournament.duplicate else None,
            Fraction(margins[entrant], SEATS),
            opponents(entrant),
            rounds[entrant],
            entrant in final,
            contenders[entrant],
        )
        for place, entrant in enumerate(sorted(range(len(tournament.entrants)), key=rank), 1)
    ]


def winners(tournament: Tournament) -> tuple[int, ...]:
    """The people of the entrant in first place, once it is finished."""
    if tournament.stage != "finished":
        return ()
    return standings(tournament)[0].contenders
