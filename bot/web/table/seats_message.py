"""The parts of a table's frame that are about its seats: hosting, waiting and voting."""

from dataclasses import fields
from operator import attrgetter

from bot.text.i18n import Translator
from bot.text.refusals import REASONS
from bot.text.table import seats as club
from bot.text.table.lobby import Term, choice_terms, hands_terms, pace_terms, switch_terms
from bot.web.protocol import server_messages
from okey.table import guests, voting_out
from okey.table.newcomers import ways_in
from okey.table.refusal import Why
from okey.table.server_rules import ServerRules
from okey.table.state import TableState

_CHANGED_BY_A_MOVE = ("move", "since", "timed_out", "stood_in")
_lasting = attrgetter(*(field.name for field in fields(TableState) if field.name not in _CHANGED_BY_A_MOVE))


def _choice(value: object, title: str, note: str = "", chosen: bool = False) -> server_messages.Choice:
    return server_messages.Choice(value=str(value), title=title, note=note, chosen=chosen)


def terms_part(t: Translator, state: TableState, server_rules: ServerRules) -> server_messages.Terms | None:
    def choices(terms: list[Term], note: str = "") -> list[server_messages.Choice]:
        return [_choice(term.value, term.title, note, chosen=term.chosen) for term in terms]

    if not server_rules.players_choose:
        return None
    return server_messages.Terms(
        switches=choices(switch_terms(t, state)),
        choices=[choices(terms, option.meaning(t)) for option, terms in choice_terms(t, state)],
        hands=choices(hands_terms(t, state)),
        paces=choices(pace_terms(t, state, server_rules)),
    )


def _why_no_seat(t: Translator, state: TableState, player: int) -> str:
    if player in state.barred:
        return t(REASONS[Why.PUT_OUT])
    if state.fixture:
        return t(REASONS[Why.TOURNAMENT_TABLE])
    if state.locked and player not in (*state.invited, *state.people):
        return t(REASONS[Why.LOCKED])
    return t(REASONS[Why.STARTED if state.match else Why.FULL])


def standing_part(
    t: Translator, state: TableState, player: int, name: club.Naming, server_rules: ServerRules
) -> server_messages.Standing:
    at, is_host = state.seat_of(player), player == state.host
    is_bound = state.fixture is not None or player in state.guests
    is_in = any(seat.player == player for seat in state.still_in())
    ways = [
        _choice(way, t(club.WAYS[way]), club.takeover_terms(t) if way == "computer" else "")
        for way in ways_in(state, player)
    ]
    voted = None if at is None else state.seat(at).votes_out
    return server_messages.Standing(
        is_host=is_host,
        may_arrange=is_in and state.stage == "lobby" and not is_bound and (is_host or not state.locked),
        ways=ways if is_in or is_bound or state.stage == "closed" else [*ways, _choice("beside", t(club.BESIDE))],
        why="" if is_in else club.own_wait(t, state, player) or _why_no_seat(t, state, player),
        is_waiting=state.is_waiting(player),
        askers=[_choice(asker, t("Invite {name}", name=name(asker))) for asker in state.asking if is_host],
        may_invite_guest=is_host and server_rules.guests and state.stage == "lobby",
        guests=[_choice(guest, t("Put {name} out", name=name(guest))) for guest in guests.seated(state) if is_host],
        candidates=[
            _choice(seat, t("Put {name} out", name=name(state.seat(seat).player or 0)), chosen=seat == voted)
            for seat in voting_out.candidates(state, player)
        ],
    )


class KeptStanding:
    """One visitor's, which few moves change."""

    def __init__(self) -> None:
        self._last: tuple[object, server_messages.Standing] | None = None

    def part(
        self,
        t: Translator,
        state: TableState,
        player: int,
        name: club.Naming,
        server_rules: ServerRules,
        seated: tuple[str, ...],
    ) -> server_messages.Standing:
        subject = t, _lasting(state), player, server_rules, seated, [name(asker) for asker in state.asking]
        if self._last is None or self._last[0] != subject:
            self._last = subject, standing_part(t, state, player, name, server_rules)
        return self._last[1]
