"""The words of a lobby."""

from typing import NamedTuple

from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.options import GAME_OPTIONS, Option, differences, duration_text, preset_name
from bot.text.table.seats import pace_text
from okey.games import PRESETS, preset_rules
from okey.table import newcomers, terms
from okey.table.lobby import MOST_SEATS, SERVER_RULES, pace_of
from okey.table.server_rules import ServerRules
from okey.table.state import Friendly, TableState

LEVELS = {"easy": N_("easy"), "medium": N_("medium"), "hard": N_("hard")}
FRIENDLY: dict[Friendly, str] = {
    "rules": N_("A friendly: its rules differ from the server's, so no league points move."),
    "people": N_("A friendly: too few people are playing, so no league points move."),
    "duplicate": N_("A friendly: friends can tell each other a duplicate deal, so no league points move."),
    "guest": N_("A friendly: it has a guest, so no league points move."),
    "channel": N_("A friendly: the league leaves this channel out, so no league points move."),
}


class OfferedPreset(NamedTuple):
    name: str
    title: str
    length: str
    chosen: bool


def preset_length(t: Translator, preset: str) -> str:
    minutes = WORDINGS[PRESETS[preset].name].presets[preset].minutes
    return t.plural("about {n} minute", "about {n} minutes", minutes)


def _preset_of(state: TableState) -> str | None:
    rules = state.rules
    return next((preset for preset in PRESETS if preset_rules(preset) == rules), None)


def lobby_title(t: Translator, state: TableState) -> str:
    preset = _preset_of(state)
    if preset and state.pace:
        return preset_name(t, preset)  # Its length is known only at the usual pace.
    return f"{preset_name(t, preset)} · {preset_length(t, preset)}" if preset else t(WORDINGS[state.game_name].title)


def presets_on_offer(t: Translator, state: TableState, server_rules: ServerRules) -> list[OfferedPreset]:
    chosen, ours = _preset_of(state), server_rules.rules_of(server_rules.game)
    offered = [OfferedPreset(name, preset_name(t, name), preset_length(t, name), name == chosen) for name in PRESETS]
    if all(preset_rules(preset) != ours for preset in PRESETS):
        offered.insert(0, OfferedPreset(SERVER_RULES, t("This server's rules"), "", state.rules == ours))
    return offered


class Term(NamedTuple):
    """One choice among a lobby's own rules."""

    value: str
    title: str
    chosen: bool


def switch_terms(t: Translator, state: TableState) -> list[Term]:
    on = terms.switches(state.rules)
    return [
        Term(option.name, option.meaning(t), on[option.name])
        for option in GAME_OPTIONS[state.game_name]
        if option.name in on
    ]


def choice_terms(t: Translator, state: TableState) -> list[tuple[Option, list[Term]]]:
    """A closed menu shows only what is chosen, so each value names its option."""
    offered, now = terms.choices(state.rules), state.rules.model_dump()

    def term(option: Option, value: object) -> Term:
        return Term(f"{option.name}={value}", option.statement(t, value), value == now[option.name])

    options = (option for option in GAME_OPTIONS[state.game_name] if option.name in offered)
    return [(option, [term(option, value) for value in option.choices]) for option in options]


def hands_terms(t: Translator, state: TableState) -> list[Term]:
    """0 stands for no fixed number."""
    now = terms.hands_of(state.rules)
    fixed = [Term(str(n), t.plural("{n} hand", "{n} hands", n), n == now) for n in sorted({*terms.HANDS, now or 1})]
    return [Term("0", t("Until points run out"), now is None), *fixed] if terms.can_run_on(state.rules) else fixed


def pace_terms(t: Translator, state: TableState, server_rules: ServerRules) -> list[Term]:
    now = pace_of(state, server_rules)
    return [
        Term(str(seconds), t("{time} a turn", time=duration_text(t, seconds)), seconds == now)
        for seconds in sorted({*terms.PACES, now, server_rules.turn_seconds})
    ]


def rule_lines(t: Translator, state: TableState, server_rules: ServerRules) -> list[str]:
    """How this table differs from the usual."""
    seconds = state.turn_seconds if state.match else pace_of(state, server_rules)
    pace = [pace_text(t, seconds)] if seconds != server_rules.turn_seconds else []
    return [*differences(t, state.game_name, state.rules), *pace]


def counting(t: Translator, friendly: Friendly | None, server_rules: ServerRules) -> str:
    if friendly:
        return t(FRIENDLY[friendly])
    if server_rules.league_pair_hands is None:
        return t("🏅 This match counts for the league.")
    return t.plural(
        "🏅 This match counts for the league, up to {n} hand a day between the same two people.",
        "🏅 This match counts for the league, up to {n} hands a day between the same two people.",
        server_rules.league_pair_hands,
    )


def free_seats(t: Translator, state: TableState) -> str:
    if state.stage == "lobby":
        free = MOST_SEATS - len(state.seats)
        return t.plural("{n} free seat", "{n} free seats", free) if free else t("no free seat")
    if free := len(newcomers.computer_seats(state)):
        return t.plural("{n} computer's seat from the next hand", "{n} computers' seats from the next hand", free)
    return t("no free seat")
