"""The rules that a lobby puts together for itself: switches, choices, the number of hands, and the pace."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import get_args

from okey.rules import Rules
from okey.table.refusal import Refused, Why
from okey.table.server_rules import ServerRules
from okey.table.state import TableState

HANDS = range(1, 12)
PACES = (15, 30, 60, 120, 300, 900, 3600, 6 * 3600, 86400)
"""Those on offer, in seconds. Any between the first and the last is allowed."""


def switches(rules: Rules) -> dict[str, bool]:
    """The options that are on or off, without those that the others rule out."""
    return {name: value for name, value in rules.model_dump(exclude=rules.barred()).items() if isinstance(value, bool)}


def choices(rules: Rules) -> dict[str, tuple[object, ...]]:
    """The options that have a few values, apart from the match's length."""
    values = {name: get_args(field.annotation) for name, field in type(rules).model_fields.items()}
    return {name: each for name, each in values.items() if each and name not in rules.LENGTH}


@lru_cache(maxsize=256)
def hands_of(rules: Rules) -> int | None:
    """None if the match is played until points run out."""
    return None if "hands" in rules.idle() else int(rules.model_dump()["hands"])


def can_run_on(rules: Rules) -> bool:
    """Whether these rules allow a match without a fixed number of hands."""
    return "match_end" in rules.LENGTH - rules.barred()


def _check(server_rules: ServerRules, is_allowed: bool) -> None:
    if not server_rules.players_choose:
        raise Refused(Why.RULES_ARE_FIXED)
    if not is_allowed:
        raise Refused(Why.NO_SUCH_RULE)


def _with_rules(state: TableState, **changes: object) -> TableState:
    return _playing_by(state, state.game.rules(**{**state.options, **changes}))


def _playing_by(state: TableState, rules: Rules) -> TableState:
    return replace(state, options=rules.changes(), size=max(state.size, rules.seats[0]))


def with_switches(state: TableState, on: Collection[str], server_rules: ServerRules) -> TableState:
    known = switches(state.rules)
    _check(server_rules, set(on) <= set(known))
    if "banko" in on:  # It takes the place of the colour doublings.
        on = set(on) - state.game.rules.model_validate({"banko": True}).barred()
    rules = state.rules
    for name in sorted(known, key=lambda name: name in on):  # What goes off goes first, so that nothing clashes.
        rules = rules.with_option(name, name in on)
    return _playing_by(state, rules)


def with_choice(state: TableState, chosen: str, server_rules: ServerRules) -> TableState:
    """`chosen` is an option and its value, such as `opening=81`."""
    offered = {f"{name}={value}": {name: value} for name, values in choices(state.rules).items() for value in values}
    _check(server_rules, chosen in offered)
    return _with_rules(state, **offered[chosen])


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
