"""The words of a lobby."""

from typing import NamedTuple

from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.options import preset_name
from okey.games import PRESETS, preset_rules
from okey.table.house import House
from okey.table.lobby import SERVER_RULES
from okey.table.state import Friendly, TableState

LEVELS = {"easy": N_("easy"), "medium": N_("medium"), "hard": N_("hard")}
FRIENDLY: dict[Friendly, str] = {
    "rules": N_("A friendly: its rules differ from the server's, so no league points move."),
    "people": N_("A friendly: too few people are playing, so no league points move."),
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
    return f"{preset_name(t, preset)} · {preset_length(t, preset)}" if preset else t(WORDINGS[state.game_name].title)


def presets_on_offer(t: Translator, state: TableState, house: House) -> list[OfferedPreset]:
    chosen, ours = _preset_of(state), house.rules_of(house.game)
    offered = [OfferedPreset(name, preset_name(t, name), preset_length(t, name), name == chosen) for name in PRESETS]
    if all(preset_rules(preset) != ours for preset in PRESETS):
        offered.insert(0, OfferedPreset(SERVER_RULES, t("This server's rules"), "", state.rules == ours))
    return offered


def counting(t: Translator, friendly: Friendly | None) -> str:
    return t(FRIENDLY[friendly]) if friendly else t("🏅 This match counts for the league.")
