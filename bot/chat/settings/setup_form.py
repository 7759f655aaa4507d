"""The form that asks for a new server's game, language, time zone and channels at once."""

from collections.abc import Iterable
from typing import Any, cast

import discord
from discord import ui

from bot.chat.messages.screen import channel_menu, control_id
from bot.text.i18n import Translator
from bot.text.options import OPTIONS, preset_name
from bot.text.words import clip
from data.settings.settings import MOST_CHANNELS, ServerSettings
from okey.games import PRESETS, preset_rules


def present_preset(settings: ServerSettings) -> str | None:
    return next((preset for preset in PRESETS if preset_rules(preset) == settings.rules_of(settings.game)), None)


def _select(id: str, titles: dict[str, str], chosen: str | None) -> ui.Select[Any]:
    options = [discord.SelectOption(label=title, value=key, default=key == chosen) for key, title in titles.items()]
    return ui.Select(custom_id=id, options=options, required=chosen is not None)


def setup_form(t: Translator, settings: ServerSettings, channels: Iterable[int]) -> ui.Modal:
    """It opens with the present values. `channels` are those of the option that still exist."""
    language, zone = OPTIONS["language"], OPTIONS["time_zone"]
    presets = {preset: preset_name(t, preset) for preset in PRESETS}
    languages = {code: language.show(t, code) for code in language.choices}
    # Discord's API description wants these ids as text, which discord.py does not see to.
    kind = discord.SelectDefaultValueType.channel
    chosen = [discord.SelectDefaultValue(id=cast(int, str(id)), type=kind) for id in channels]
    places: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id="channels",
        channel_types=[discord.ChannelType(each) for each in channel_menu("", "")["channel_types"]],
        default_values=chosen,
        min_values=0,
        max_values=MOST_CHANNELS,
        required=False,
    )
    typed: ui.TextInput[Any] = ui.TextInput(
        custom_id="time_zone", default=zone.show(t, settings.time_zone), max_length=60
    )
    fields: list[tuple[str, str | None, ui.Item[Any]]] = [
        (t("Game"), None, _select("preset", presets, present_preset(settings))),
        (t("Language"), language.meaning(t), _select("language", languages, settings.language)),
        (t("Time zone"), zone.allowed(t), typed),
        (t("Channels"), t("Where tables may open. Leave it empty for all."), places),
    ]
    modal = ui.Modal(title=t("Set up"), custom_id=control_id("setup-done"))
    for label, note, field in fields:
        modal.add_item(ui.Label(text=label, description=note and clip(note, 100), component=field))
    modal.stop()
    return modal
