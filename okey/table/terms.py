"""The rules that a lobby puts together for itself: switches, the number of hands, and the pace."""

from collections.abc import Collection
from dataclasses import replace

from okey.rules import Rules
from okey.table.refusal import Refused, Why
from okey.table.server_rules import ServerRules
from okey.table.state import TableState

HANDS = range(1, 12)
PACES = (15, 30, 60, 120, 300, 900, 3600, 6 * 3600, 86400)
"""Those on offer, in seconds. Any between the first and the last is allowed."""


def switches(rules: Rules) -> dict[str, bool]:
    """The options that are on or off."""
    return {name: value for name, value in rules.model_dump().items() if isinstance(value, bool)}


def hands_of(rules: Rules) -> int | None:
    """None if the match is played until points run out."""
    return None if "hands" in rules.idle() else int(rules.model_dump()["hands"])


def can_run_on(rules: Rules) -> bool:
    """Whether the game has matches without a fixed number of hands."""
    return "match_end" in rules.LENGTH


def _check(server_rules: ServerRules, is_allowed: bool) -> None:
    if not server_rules.players_choose:
        raise Refused(Why.RULES_ARE_FIXED)
    if not is_allowed:
        raise Refused(Why.NO_SUCH_RULE)


def _with_rules(state: TableState, **changes: object) -> TableState:
    rules = state.game.rules(**{**state.options, **changes})
    return replace(state, options=rules.changes(), size=max(state.size, rules.seats[0]))


def with_switches(state: TableState, on: Collection[str], server_rules: ServerRules) -> TableState:
    known = switches(state.rules)
    _check(server_rules, set(on) <= set(known))
    return _with_rules(state, **{name: name in on for name in known})


def with_hands(state: TableState, hands: int | None, server_rules: ServerRules) -> TableState:
    """With None, the match ends as the server's do, or else as the game's usually do."""
    rules = state.rules
    _check(server_rules, can_run_on(rules) if hands is None else hands in (*HANDS, hands_of(rules)))
    if hands is not None:
        return _with_rules(state, hands=hands, **{"match_end": "hands"} if can_run_on(rules) else {})
    if hands_of(rules) is None:
        return state
    usual = server_rules.rules_of(state.game_name)
    usual = usual if hands_of(usual) is None else state.game.rules()
    return _with_rules(state, **usual.model_dump(include={"match_end", "hands"}))


def with_pace(state: TableState, seconds: int, server_rules: ServerRules) -> TableState:
    _check(server_rules, PACES[0] <= seconds <= PACES[-1])
    return replace(state, pace=None if seconds == server_rules.turn_seconds else seconds)
