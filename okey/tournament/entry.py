"""Making a tournament, and entering and leaving it. Each step is pure, and raises Refused."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from okey.games import PRESETS, preset_rules
from okey.table import lobby, terms
from okey.table.refusal import Refused, Why
from okey.table.server_rules import House, Place
from okey.tournament.secrets import lot_of, seal_of
from okey.tournament.state import MOST_PEOPLE, Entrant, Tournament


class Plan(NamedTuple):
    name: str
    preset: str | None = None
    rounds: int = 3
    hands: int = 3
    starts_at: float | None = None
    final: bool | None = None
    duplicate: bool = False


def new(place: Place, house: House, plan: Plan, secret: str, now: float) -> Tournament:
    lobby.check_may_open(Place(place.server, place.parent or place.channel), house)
    game, rules = house.game, house.rules_of(house.game)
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
        starts_at=plan.starts_at,
        created_at=now,
        seal=seal_of(lot_of(secret)),
    )


def check_not_over(cup: Tournament) -> None:
    if cup.is_over:
        raise Refused(Why.TOURNAMENT_IS_OVER)


def _has_played(cup: Tournament, number: int) -> bool:
    return any(number in meeting.entrants for round in cup.played for meeting in round.meetings)


def _with_keen(cup: Tournament, player: int, is_keen: bool) -> Tournament:
    if (round := cup.in_play) is None:
        return cup
    others = tuple(other for other in round.keen if other != player)
    return cup.with_round(replace(round, keen=(*others, *[player] * is_keen)))


def _struck_off(cup: Tournament, player: int) -> Tournament:
    """Before the start, when numbers can still change."""
    entrants = (entrant.without(player) for entrant in cup.entrants)
    return replace(cup, entrants=tuple(entrant for entrant in entrants if entrant.players))


def _check_room(cup: Tournament, *players: int) -> None:
    if not cup.takes_entries:
        raise Refused(Why.ENTRY_IS_CLOSED)
    if len({*cup.people, *players}) > MOST_PEOPLE:
        raise Refused(Why.TOURNAMENT_IS_FULL, most=MOST_PEOPLE)


def _join_alone(cup: Tournament, player: int) -> Tournament:
    if (number := cup.entrant_of(player)) is not None:
        entrant = cup.entrants[number]
        resting = tuple(other for other in entrant.resting if other != player)
        return _with_keen(cup.with_entrant(number, replace(entrant, resting=resting)), player, True)
    _check_room(cup, player)
    if cup.rules.teams and cup.stage == "running":
        for number, entrant in enumerate(cup.entrants):
            if len(entrant.players) == 1 and cup.playing(number) and not _has_played(cup, number):
                return cup.with_entrant(number, replace(entrant, players=(*entrant.players, player)))
    return replace(cup, entrants=(*cup.entrants, Entrant(players=(player,))))


def join(cup: Tournament, player: int, partner: int | None = None) -> Tournament:
    """Enter, or come back from sitting out. A partner is entered unasked: they risk nothing unless they turn up."""
    check_not_over(cup)
    if player in cup.removed:
        raise Refused(Why.REMOVED)
    mine = cup.entrant_of(player)
    if partner is None or (mine is not None and partner != player and partner in cup.entrants[mine].players):
        return _join_alone(cup, player)
    if not cup.rules.teams:
        raise Refused(Why.NO_PARTNERS)
    theirs = cup.entrant_of(partner)
    is_bound = [
        number is not None and (cup.stage != "sign-up" or len(cup.entrants[number].players) > 1)
        for number in (mine, theirs)
    ]
    if is_bound[0]:
        raise Refused(Why.ALREADY_PAIRED)
    if is_bound[1] or partner == player or partner in cup.removed:
        raise Refused(Why.PARTNER_IS_NOT_FREE)
    _check_room(cup, player, partner)
    if cup.stage == "sign-up":
        cup = _struck_off(_struck_off(cup, player), partner)
    return replace(cup, entrants=(*cup.entrants, Entrant(players=(player, partner))))


def rest(cup: Tournament, player: int) -> Tournament:
    number = cup.entrant_of(player)
    if number is None or player in cup.entrants[number].resting:
        return cup
    entrant = cup.entrants[number]
    return cup.with_entrant(number, replace(entrant, resting=(*entrant.resting, player)))


def leave(cup: Tournament, player: int) -> Tournament:
    """After the start they keep their points and their place."""
    check_not_over(cup)
    if cup.entrant_of(player) is None or player in cup.removed:
        raise Refused(Why.NOT_ENTERED)
    return _struck_off(cup, player) if cup.stage == "sign-up" else _with_keen(rest(cup, player), player, False)


def remove(cup: Tournament, player: int) -> Tournament:
    """For good. They rank below everyone who is still in."""
    check_not_over(cup)
    if cup.entrant_of(player) is None or player in cup.removed:
        raise Refused(Why.THEY_ARE_NOT_ENTERED)
    cup = replace(cup, removed=(*cup.removed, player))
    return _struck_off(cup, player) if cup.stage == "sign-up" else cup


def without_unwelcome(cup: Tournament, forgotten: Collection[int], bans: Mapping[int, float | None]) -> Tournament:
    """`bans` has the end of each entrant's ban, or None for good. A ban keeps them out only while it lasts."""
    if cup.stage != "sign-up":
        gone = (player for player in forgotten if player not in cup.removed)
        return replace(cup, removed=(*cup.removed, *gone), banned=tuple(bans))
    too_long = [player for player, end in bans.items() if not (end and cup.starts_at and end <= cup.starts_at)]
    for player in (*forgotten, *too_long):
        cup = _struck_off(cup, player)
    return cup


def paired(cup: Tournament) -> tuple[Entrant, ...]:
    """The entrants once those who came alone have been given partners, in the order of their entry."""
    if not cup.rules.teams:
        return cup.entrants
    alone = [entrant.players[0] for entrant in cup.entrants if len(entrant.players) == 1]
    made = (Entrant(players=tuple(alone[at : at + 2])) for at in range(0, len(alone), 2))
    return (*(entrant for entrant in cup.entrants if len(entrant.players) == 2), *made)
