"""Making a tournament, and entering and leaving it. Each step is pure, and raises Refused."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from okey.games import PRESETS, preset_rules
from okey.table import lobby, terms
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place, ServerRules
from okey.tournament.secrets import lot_of, seal_of
from okey.tournament.state import MOST_PEOPLE, Entrant, Repeat, Tournament


class Plan(NamedTuple):
    name: str
    preset: str | None = None
    rounds: int = 3
    hands: int = 3
    starts_at: float | None = None
    final: bool | None = None
    duplicate: bool = False
    repeat: Repeat | None = None
    real_tiles: bool = False


def new(place: Place, server_rules: ServerRules, plan: Plan, secret: str, now: float) -> Tournament:
    lobby.check_may_open(Place(place.server, place.parent or place.channel), server_rules)
    game, rules = server_rules.game, server_rules.rules_of(server_rules.game)
    if plan.preset:
        game, rules = PRESETS[plan.preset].name, preset_rules(plan.preset)
    if terms.can_run_on(rules):
        rules = rules.with_option("match_end", "hands")
    return Tournament(
        id=0,
        server=place.server,
        channel=place.channel,
        parent=place.parent,
        locale=place.locale,
        name=plan.name,
        game_name=game,
        options=rules.with_option("hands", plan.hands).changes(),
        rounds=plan.rounds,
        final=plan.final,
        duplicate=plan.duplicate,
        real_tiles=plan.real_tiles,
        starts_at=plan.starts_at,
        repeat=plan.repeat,
        created_at=now,
        seal=seal_of(lot_of(secret)),
    )


def check_not_over(tournament: Tournament) -> None:
    if tournament.is_over:
        raise Refused(Why.TOURNAMENT_IS_OVER)


def _has_played(tournament: Tournament, number: int) -> bool:
    return any(number in pairing.entrants for round in tournament.played for pairing in round.pairings)


def _with_keen(tournament: Tournament, player: int, is_keen: bool) -> Tournament:
    if (round := tournament.in_play) is None:
        return tournament
    others = tuple(other for other in round.keen if other != player)
    return tournament.with_round(replace(round, keen=(*others, *[player] * is_keen)))


def _struck_off(tournament: Tournament, player: int) -> Tournament:
    """Before the start, when numbers can still change."""
    entrants = (entrant.without(player) for entrant in tournament.entrants)
    return replace(tournament, entrants=tuple(entrant for entrant in entrants if entrant.players))


def _check_room(tournament: Tournament, *players: int) -> None:
    if not tournament.takes_entries:
        raise Refused(Why.ENTRY_IS_CLOSED)
    if len({*tournament.people, *players}) > MOST_PEOPLE:
        raise Refused(Why.TOURNAMENT_IS_FULL, most=MOST_PEOPLE)


def _join_alone(tournament: Tournament, player: int) -> Tournament:
    if (number := tournament.entrant_of(player)) is not None:
        entrant = tournament.entrants[number]
        resting = tuple(other for other in entrant.resting if other != player)
        return _with_keen(tournament.with_entrant(number, replace(entrant, resting=resting)), player, True)
    _check_room(tournament, player)
    if tournament.rules.teams and tournament.stage == "running":
        for number, entrant in enumerate(tournament.entrants):
            if len(entrant.players) == 1 and tournament.playing(number) and not _has_played(tournament, number):
                return tournament.with_entrant(number, replace(entrant, players=(*entrant.players, player)))
    return replace(tournament, entrants=(*tournament.entrants, Entrant(players=(player,))))


def join(tournament: Tournament, player: int, partner: int | None = None) -> Tournament:
    """Enter, or come back from sitting out. A partner is entered unasked: they risk nothing unless they turn up."""
    check_not_over(tournament)
    if player in tournament.removed:
        raise Refused(Why.REMOVED)
    mine = tournament.entrant_of(player)
    if partner is None or (mine is not None and partner != player and partner in tournament.entrants[mine].players):
        return _join_alone(tournament, player)
    if not tournament.rules.teams:
        raise Refused(Why.NO_PARTNERS)
    theirs = tournament.entrant_of(partner)
    is_bound = [
        number is not None and (tournament.stage != "sign-up" or len(tournament.entrants[number].players) > 1)
        for number in (mine, theirs)
    ]
    if is_bound[0]:
        raise Refused(Why.ALREADY_PAIRED)
    if is_bound[1] or partner == player or partner in tournament.removed:
        raise Refused(Why.PARTNER_IS_NOT_FREE)
    _check_room(tournament, player, partner)
    if tournament.stage == "sign-up":
        tournament = _struck_off(_struck_off(tournament, player), partner)
    return replace(tournament, entrants=(*tournament.entrants, Entrant(players=(player, partner))))


def rest(tournament: Tournament, player: int) -> Tournament:
    number = tournament.entrant_of(player)
    if number is None or player in tournament.entrants[number].resting:
        return tournament
    entrant = tournament.entrants[number]
    return tournament.with_entrant(number, replace(entrant, resting=(*entrant.resting, player)))


def leave(tournament: Tournament, player: int) -> Tournament:
    """After the start they keep their points and their place."""
    check_not_over(tournament)
    if tournament.entrant_of(player) is None or player in tournament.removed:
        raise Refused(Why.NOT_ENTERED)
    return (
        _struck_off(tournament, player)
        if tournament.stage == "sign-up"
        else _with_keen(rest(tournament, player), player, False)
    )


def remove(tournament: Tournament, player: int) -> Tournament:
    """For good. They rank below everyone who is still in."""
    check_not_over(tournament)
    if tournament.entrant_of(player) is None or player in tournament.removed:
        raise Refused(Why.THEY_ARE_NOT_ENTERED)
    tournament = replace(tournament, removed=(*tournament.removed, player))
    return _struck_off(tournament, player) if tournament.stage == "sign-up" else tournament


def without_unwelcome(
    tournament: Tournament, forgotten: Collection[int], bans: Mapping[int, float | None]
) -> Tournament:
    """`bans` has the end of each entrant's ban, or None for good. A ban keeps them out only while it lasts."""
    if tournament.stage != "sign-up":
        gone = (player for player in forgotten if player not in tournament.removed)
        return replace(tournament, removed=(*tournament.removed, *gone), banned=tuple(bans))
    too_long = [
        player for player, end in bans.items() if not (end and tournament.starts_at and end <= tournament.starts_at)
    ]
    for player in (*forgotten, *too_long):
        tournament = _struck_off(tournament, player)
    return tournament


def paired(tournament: Tournament) -> tuple[Entrant, ...]:
    """The entrants once those who came alone have been given partners, in the order of their entry."""
    if not tournament.rules.teams:
        return tournament.entrants
    alone = [entrant.players[0] for entrant in tournament.entrants if len(entrant.players) == 1]
    made = (Entrant(players=tuple(alone[at : at + 2])) for at in range(0, len(alone), 2))
    return (*(entrant for entrant in tournament.entrants if len(entrant.players) == 2), *made)
