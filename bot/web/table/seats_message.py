"""The parts of a table's message that are about its seats: hosting, waiting and voting."""

from dataclasses import fields
from operator import attrgetter

from bot.text.i18n import Translator
from bot.text.refusals import explain
from bot.text.table import seats
from bot.text.table.lobby import Term, choice_terms, hands_terms, pace_terms, switch_terms
from bot.web.protocol import server_messages
from okey.table.newcomers import ways_in
from okey.table.rights import rights_of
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


def standing_part(
    t: Translator, state: TableState, player: int, name: seats.Naming, server_rules: ServerRules
) -> server_messages.Standing:
    rights = rights_of(state, player, server_rules)
    ways = [
        _choice(way, t(seats.WAYS[way]), seats.takeover_terms(t) if way == "computer" else "")
        for way in ways_in(state, player)
    ]
    return server_messages.Standing(
        is_host=rights.is_host,
        may_arrange=rights.may_arrange,
        ways=[*ways, _choice("beside", t(seats.BESIDE))] if rights.may_sit_elsewhere else ways,
        why=(seats.own_wait(t, state, player) or explain(t, rights.no_seat)) if rights.no_seat else "",
        is_waiting=state.is_waiting(player),
        askers=[_choice(asker, t("Invite {name}", name=name(asker))) for asker in rights.askers],
        may_invite_guest=rights.may_invite_guest,
        guests=[_choice(guest, t("Put {name} out", name=name(guest))) for guest in rights.guests],
        candidates=[
            _choice(seat, t("Put {name} out", name=name(state.seat(seat).player or 0)), chosen=seat == rights.voted)
            for seat in rights.candidates
        ],
    )


class KeptStanding:
    """One page's `Standing`, cached because few moves change it."""

    def __init__(self) -> None:
        self._last: tuple[object, server_messages.Standing] | None = None

    def part(
        self,
        t: Translator,
        state: TableState,
        player: int,
        name: seats.Naming,
        server_rules: ServerRules,
        seated: tuple[str, ...],
    ) -> server_messages.Standing:
        subject = t, _lasting(state), player, server_rules, seated, [name(asker) for asker in state.asking]
        if self._last is None or self._last[0] != subject:
            self._last = subject, standing_part(t, state, player, name, server_rules)
        return self._last[1]
