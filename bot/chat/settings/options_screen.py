"""Options: as players read them, and as the panel in which admins change them."""

from collections.abc import Set

from bot.chat.messages.screen import (
    MENU_SIZE,
    PRIMARY,
    RISKY,
    Component,
    Row,
    Screen,
    button,
    channel_menu,
    choice,
    control_id,
    lines,
    menu,
)
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.options import GAME_OPTIONS, NO_LEAGUE_CHANNEL, NO_TABLE_CHANNEL, SERVER_OPTIONS, Option, preset_name
from data.settings.settings import MOST_CHANNELS, ServerSettings
from okey.games import PRESETS, preset_rules

_HOLD_MESSAGES = [0, 2, 5, 10, 11, 12, 13]
"""Discord's types of channel, without categories and forums."""
_PANEL_CHANNELS = 4
"""An option's own screen lists them all."""


def _line(t: Translator, option: Option, settings: ServerSettings, gone: Set[int], most: int = MOST_CHANNELS) -> str:
    """An option's typed name is English, so other readers find it only under its title in the menu."""
    value, name = option.value(settings), f"`{option.name}` " if t.language == "en" else ""
    if option.kind != "channels" or not value:
        return f"{name}{option.line(t, value)}"
    left = [channel for channel in value if channel not in gone]
    parts = [option.typed(left[:most])] if left else []
    if len(left) > most:
        parts.append(t("{n} more", n=len(left) - most))
    if len(left) < len(value):
        parts.append(t("{n} deleted or unusable", n=len(value) - len(left)))
    return f"{name}{option.meaning(t)}: **{' + '.join(parts)}**"


def channel_warnings(t: Translator, settings: ServerSettings, gone: Set[int]) -> str:
    lists = {NO_TABLE_CHANNEL: settings.channels, NO_LEAGUE_CHANNEL: settings.league_channels}
    return lines(*(f"⚠️ {t(warning)}" for warning, channels in lists.items() if channels and set(channels) <= gone))


def new_tables_line(t: Translator, settings: ServerSettings) -> str:
    rules = settings.rules_of(settings.game)
    titles = (preset_name(t, preset) for preset in PRESETS if preset_rules(preset) == rules)
    return t("New tables play **{game}**.", game=next(titles, t(WORDINGS[settings.game].title)))


def _option_menus(t: Translator, options: list[Option]) -> list[Row]:
    choices = [choice(words.clip(option.meaning(t), 100), option.key, option.name) for option in options]
    rows: list[Row] = [[menu(t("Change an option…"), control_id("option"), choices[:MENU_SIZE])]]
    if rest := choices[MENU_SIZE:]:
        rows.append([menu(t("More options…"), control_id("option", "more"), rest)])
    return rows


def _role_menu(prompt: str, id: str) -> Component:
    return {"type": 6, "custom_id": id, "placeholder": prompt, "min_values": 1, "max_values": 1}


def panel_screen(
    t: Translator,
    settings: ServerSettings,
    gone: Set[int],
    warnings: str,
    game: str,
    notice: str = "",
    offers: Row = (),
) -> Screen:
    """`gone` are the channels that can hold no table. `offers` are buttons that go with the notice."""
    options, playing = [*GAME_OPTIONS[game], *SERVER_OPTIONS], new_tables_line(t, settings)
    text = lines(
        notice,
        None if playing in notice else playing,
        warnings,
        f"### {t(WORDINGS[game].title)}",
        *(_line(t, option, settings, gone) for option in GAME_OPTIONS[game]),
        t("### This server"),
        *(_line(t, option, settings, gone, _PANEL_CHANNELS) for option in SERVER_OPTIONS),
    )
    buttons = [
        button(t(wording.title), control_id("panel", name)) for name, wording in WORDINGS.items() if name != game
    ]
    return Screen(
        text,
        [
            *_option_menus(t, options),
            [
                menu(
                    t("Switch to a preset…"),
                    control_id("use"),
                    [choice(preset_name(t, name), name) for name in PRESETS],
                )
            ],
            [*offers, *buttons, button(t("Reset everything…"), control_id("reset"), RISKY)],
        ],
    )


def option_screen(t: Translator, settings: ServerSettings, gone: Set[int], warnings: str, option: Option) -> Screen:
    id, now = control_id("set", option.key), option.value(settings)
    buttons = [
        button(t("Back"), control_id("panel", option.game or settings.game)),
        button(t("Use the default"), control_id("default", option.key)),
    ]
    title = words.clip(option.meaning(t), 100)
    rows: list[Row] = [buttons]
    if option.choices:
        choices = [choice(option.show(t, value), option.typed(value), chosen=value == now) for value in option.choices]
        rows.insert(0, [menu(title, id, choices)])
    elif option.kind == "channels":
        rows.insert(0, [channel_menu(title, id)])
    elif option.kind == "channel":
        rows.insert(0, [channel_menu(title, id) | {"max_values": 1, "channel_types": _HOLD_MESSAGES}])
    elif option.kind == "role":
        rows.insert(0, [_role_menu(title, id)])
    elif option.kind == "presets":
        choices = [choice(preset_name(t, name), name, chosen=name in now) for name in PRESETS]
        rows.insert(0, [menu(title, id, choices, many=True) | {"min_values": 0}])
    else:
        buttons.insert(0, button(t("Type a value…"), id, PRIMARY))
    warnings = warnings if option.kind in ("channels", "channel", "role") else ""
    allowed = t("Allowed: {allowed}.", allowed=option.allowed(t))
    return Screen(lines(_line(t, option, settings, gone), allowed, warnings), rows)
