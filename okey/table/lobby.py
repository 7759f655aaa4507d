"""The steps of a lobby. Each is pure: a table or its state in, the same out, or Refused."""

from dataclasses import replace

from okey.chain import Luck, commitment_of, link_of
from okey.deal import draw_seats, roll_for_dealer
from okey.games import GAMES, PRESETS, preset_rules
from okey.match import Match
from okey.rules import Rules
from okey.seats import TableSeat
from okey.table import match
from okey.table.checks import check_in_lobby, check_no_fixture, check_not_closed, check_welcome
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place, ServerRules, is_among
from okey.table.state import Friendly, Seat, TableState
from okey.table.whole import Table

SERVER_RULES = "server"
"""Stands among the presets for whatever the server's admins have set."""
MOST_SEATS = 4
LONGEST_CUT = 32


def check_may_open(place: Place, server_rules: ServerRules, preset: str | None = None) -> None:
    if not is_among(place.channel, place.parent, server_rules.channels):
        raise Refused(Why.WRONG_CHANNEL, channels=server_rules.channels)
    if preset:
        check_preset(preset, server_rules)


def check_preset(preset: str, server_rules: ServerRules) -> None:
    if (
        preset != SERVER_RULES
        and not server_rules.players_choose
        and preset_rules(preset) != server_rules.rules_of(server_rules.game)
    ):
        raise Refused(Why.SERVER_RULES_ONLY)


def new(place: Place, server_rules: ServerRules, secret: str, now: float) -> Table:
    check_may_open(place, server_rules)
    state = TableState(
        id=0,
        server=place.server,
        channel=place.channel,
        parent=place.parent,
        locale=place.locale,
        game_name=server_rules.game,
        options=server_rules.rules_of(server_rules.game).changes(),
        commitment=commitment_of(secret),
        seats=(),
        since=now,
    )
    return Table(state, secret)


def with_preset(state: TableState, preset: str, server_rules: ServerRules) -> TableState:
    check_preset(preset, server_rules)
    game, rules = server_rules.game, server_rules.rules_of(server_rules.game)
    if preset != SERVER_RULES:
        game, rules = PRESETS[preset].name, preset_rules(preset)
    return replace(state, game_name=game, options=rules.changes(), size=max(state.size, rules.seats[0]))


def as_rematch(state: TableState, old: TableState, server_rules: ServerRules) -> TableState:
    """Each person agrees by sitting down: nobody is seated, with league points at stake, without that.

    Those who left are awaited too, so that nobody is shut out by one press.
    """
    gone = (*old.barred, *old.guests)
    people = {seat.player: seat for seat in old.seats if seat.player is not None and seat.player not in gone}
    return replace(
        played_like(state, old, server_rules),
        locked=old.locked,
        invited=tuple(dict.fromkeys((*old.invited, *people))) if old.locked else (),
        barred=old.barred,
        awaited=() if old.guests else tuple(people),  # A guest needs a new link, and so time in the lobby.
        sides={player: seat.side for player, seat in people.items()},
    )


def played_like(state: TableState, other: TableState, server_rules: ServerRules) -> TableState:
    if server_rules.players_choose:
        state = replace(state, game_name=other.game_name, options=other.options, pace=other.pace)
    return replace(state, size=max(other.size, state.rules.seats[0]), level=other.level)


def with_player(state: TableState, player: int, is_guest: bool = False) -> TableState:
    if len(state.seats) == MOST_SEATS:
        raise Refused(Why.FULL)
    sides = [seat.side for seat in state.seats]
    emptier_side = int(sides.count(0) > sides.count(1))
    seats = (
        *state.seats,
        Seat(player=player, side=state.sides.get(player, emptier_side), arrival=state.next_arrival, is_guest=is_guest),
    )
    return replace(without_waiting(state, player), seats=seats, size=max(state.size, len(seats)))


def without_waiting(state: TableState, player: int) -> TableState:
    """The player neither waits nor asks for a seat any more."""
    return replace(
        state,
        seats=tuple(replace(seat, heir=None) if seat.heir == player else seat for seat in state.seats),
        line=tuple(other for other in state.line if other != player),
        asking=tuple(other for other in state.asking if other != player),
    )


def seat_the_line(state: TableState) -> TableState:
    """Give the free seats to those who have waited longest."""
    for player in state.line[: MOST_SEATS - len(state.seats)]:
        state = replace(with_player(state, player), summoned=(*state.summoned, player))
    return state


def join(table: Table, player: int, server_rules: ServerRules, now: float) -> Table:
    """Seat a player. The last one whom a rematch awaits starts it."""
    state = table.state
    if state.stage == "playing" and player in [seat.player for seat in state.still_in()]:
        raise Refused(Why.ALREADY_PLAYING)
    check_not_closed(state)
    check_welcome(state, player)
    check_in_lobby(state)
    if player not in state.people:
        state = with_player(state, player)
    table = table.with_state(replace(state, since=now))
    everyone_is_back = state.awaited and set(state.awaited) <= set(state.people)
    return start(table, server_rules, now) if everyone_is_back else table


def leave(state: TableState, at: TableSeat, now: float) -> TableState:
    state = replace(state, seats=state.seats[:at] + state.seats[at + 1 :], awaited=(), since=now)
    state = seat_the_line(state)
    return state if state.host else replace(state, stage="closed", ending="empty")


def sizes(state: TableState) -> range:
    return range(max(state.rules.seats[0], len(state.seats)), MOST_SEATS + 1)


def resize(state: TableState, size: int) -> TableState:
    allowed, people = sizes(state), len(state.seats)
    if size in allowed:
        return replace(state, size=size)
    if len(allowed) == 1:
        raise Refused(Why.COMPUTERS_EXACTLY, number=MOST_SEATS - people)
    raise Refused(Why.COMPUTERS_BETWEEN, least=allowed[0] - people, most=MOST_SEATS - people)


def with_side(state: TableState, at: TableSeat, side: int) -> TableState:
    check_no_fixture(state)
    return state.with_seat(at, replace(state.seat(at), side=side))


def with_cut(state: TableState, at: TableSeat, word: str) -> TableState:
    if state.is_duplicate:
        raise Refused(Why.NO_CUTS)
    if state.seat(at).is_guest:  # The word would have to be kept, for the deals' proofs.
        raise Refused(Why.NOT_FOR_GUESTS)
    if not 1 <= len(word) <= LONGEST_CUT or "\n" in word:
        raise Refused(Why.BAD_CUT)
    return state.with_seat(at, replace(state.seat(at), cut=word))


def why_friendly(state: TableState, server_rules: ServerRules) -> Friendly | None:
    if state.is_duplicate:
        return "duplicate"
    if state.guests:
        return "guest"
    if len(state.people) < server_rules.league_min_people:
        return "people"
    return why_not_for_the_league(state.game_name, state.rules, state.place, server_rules)


def why_not_for_the_league(game: str, rules: Rules, place: Place, server_rules: ServerRules) -> Friendly | None:
    """Whoever plays."""
    further = [preset_rules(name) for name in server_rules.league_presets if name in GAMES[game].presets]
    if not any(map(rules.plays_like, (server_rules.rules_of(game), *further))):
        return "rules"
    return None if is_among(place.channel, place.parent, server_rules.league_channels) else "channel"


def pace_of(state: TableState, server_rules: ServerRules) -> int:
    """The time for a turn, were the match to start now."""
    return state.pace if state.pace and (server_rules.players_choose or state.fixture) else server_rules.turn_seconds


def start(table: Table, server_rules: ServerRules, now: float) -> Table:
    state = table.state
    rules, seats = state.rules, list(state.seats)

    def on_side(side: int) -> int:
        return sum(seat.side == side for seat in seats)

    if rules.teams and max(on_side(0), on_side(1)) > 2:
        raise Refused(Why.SIDE_FULL)
    while len(seats) < state.size:
        seats.append(Seat(side=0 if on_side(0) < 2 else 1))
    cuts = tuple(seat.cut for seat in seats if seat.cut)
    luck = Luck(link_of(table.secret, 1), cuts, 1)
    order = draw_seats(luck, len(seats), [seat.side for seat in seats] if rules.teams else None)
    dealer, _ = roll_for_dealer(luck, len(seats))
    state = replace(
        state,
        stage="playing",
        started_at=now,
        seats=tuple(replace(seats[index], cut="") for index in order),
        cuts=cuts,
        awaited=(),
        sides={},
        friendly=why_friendly(state, server_rules),
        turn_seconds=pace_of(state, server_rules),
        match=Match.begin(rules, len(seats), dealer),
    )
    return match.deal_next(table.with_state(state), now)
