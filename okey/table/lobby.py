"""The changes that a lobby can go through. Each is pure: a state in, a state out, or a Complaint."""

import secrets

from bot.text.complaint import Complaint
from bot.text.i18n import N_
from data.settings import ServerSettings
from okey.chain import Luck, commitment_of, link_of
from okey.deal import draw_seats, roll_for_dealer
from okey.games import PRESETS, preset_rules
from okey.match import Match
from okey.table import match
from okey.table.state import Friendly, Seat, Snapshot, TableState

SERVER_RULES = "server"
"""Stands among the presets for whatever the server's admins have set."""


def new(server: int, channel: int, parent: int | None, locale: str, settings: ServerSettings, now: float) -> TableState:
    secret = secrets.token_hex(32)
    return TableState(
        id=0,
        server=server,
        channel=channel,
        parent=parent,
        locale=locale,
        game_name=settings.game,
        options=settings.rules_of(settings.game).changes(),
        secret=secret,
        commitment=commitment_of(secret),
        seats=(),
        since=now,
    )


def check_open(state: TableState) -> None:
    if state.stage == "playing":
        raise Complaint(N_("This match has already started. Follow it here, or open a table in another channel."))
    match.check_not_closed(state)


def with_preset(state: TableState, preset: str, settings: ServerSettings) -> TableState:
    game, rules = settings.game, settings.rules_of(settings.game)
    if preset != SERVER_RULES:
        if not settings.players_choose and preset_rules(preset) != rules:
            raise Complaint(N_("This server plays by its own rules. Use `/okey join` without a preset."))
        game, rules = PRESETS[preset].name, preset_rules(preset)
    return state.but(game_name=game, options=rules.changes(), size=max(state.size, rules.seats[0]))


def join(state: TableState, player: int) -> TableState:
    if player in state.people:
        return state
    if len(state.seats) == 4:
        raise Complaint(N_("This table is full. Follow it here, or open a table in another channel."))
    sides = [seat.side for seat in state.seats]
    seats = (*state.seats, Seat(player=player, side=state.sides.get(player, int(sides.count(0) > sides.count(1)))))
    return state.but(seats=seats, size=max(state.size, len(seats)))


def leave(state: TableState, seat: int) -> TableState:
    seats = state.seats[:seat] + state.seats[seat + 1 :]
    state = state.but(seats=seats, awaited=())
    return state if seats else state.but(stage="closed", ending="empty")


def sizes(state: TableState) -> range:
    return range(max(state.rules.seats[0], len(state.seats)), 5)


def resize(state: TableState, size: int) -> TableState:
    allowed, people = sizes(state), len(state.seats)
    if size not in allowed:
        if len(allowed) == 1:
            raise Complaint(N_("The number of computer players here must be {number}."), number=4 - people)
        raise Complaint(
            N_("The number of computer players here must be from {least} to {most}."),
            least=allowed[0] - people,
            most=4 - people,
        )
    return state.but(size=size)


def why_friendly(state: TableState, settings: ServerSettings) -> Friendly | None:
    if len(state.people) < max(2, settings.league_min_people):
        return "people"
    if not state.rules.plays_like(settings.rules_of(state.game_name)):
        return "rules"
    if settings.league_channels and not {state.channel, state.parent} & set(settings.league_channels):
        return "channel"
    return None


def start(state: TableState, settings: ServerSettings, now: float) -> Snapshot:
    rules, seats = state.rules, list(state.seats)
    if rules.teams and any(sum(seat.side == side for seat in seats) > 2 for side in (0, 1)):
        raise Complaint(N_("A side has room for two. Someone must change sides first."))
    while len(seats) < state.size:
        seats.append(Seat(side=int(sum(seat.side == 0 for seat in seats) >= 2)))
    cuts = tuple(seat.cut for seat in seats if seat.cut)
    luck = Luck(link_of(state.secret, 1), cuts, 1)
    order = draw_seats(luck, len(seats), [seat.side for seat in seats] if rules.teams else None)
    state = state.but(
        stage="playing",
        started_at=now,
        seats=tuple(seats[index].but(cut="") for index in order),
        cuts=cuts,
        awaited=(),
        sides={},
        friendly=why_friendly(state, settings),
        turn_seconds=settings.turn_seconds,
        match=Match.begin(rules, len(seats), roll_for_dealer(luck, len(seats))[0]),
    )
    return match.deal_next(state, now)
