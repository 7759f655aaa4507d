"""Options: as players read them, and as the panel in which admins change them."""

from bot.chat.screens.lobby import preset_title
from bot.chat.screens.screen import PRIMARY, RISKY, Row, Screen, button, channel_menu, choice, control_id, lines, menu
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.options import GAME_OPTIONS, SERVER_OPTIONS, Option
from data.settings import ServerSettings
from okey.games import PRESETS
from okey.rules import Rules

_PLAYERS_CARE_ABOUT = ("turn_seconds", "hints")


def rules_text(t: Translator, options: list[Option], rules: Rules, settings: ServerSettings) -> str:
    told = [option.line(t, getattr(rules, option.name)) for option in options if option.name not in rules.idle()]
    told += [option.line(t, option.value(settings)) for option in SERVER_OPTIONS if option.name in _PLAYERS_CARE_ABOUT]
    return lines(*(f"- {line}" for line in told))


def _line(t: Translator, option: Option, settings: ServerSettings) -> str:
    value = option.value(settings)
    if option.kind == "channels" and len(value) > 4:
        return f"`{option.name}` {option.line(t, value[:4])} +{len(value) - 4}"
    return f"`{option.name}` {option.line(t, value)}"


def panel_screen(t: Translator, settings: ServerSettings, game: str, notice: str | None = None) -> Screen:
    options = [*GAME_OPTIONS[game], *SERVER_OPTIONS]
    text = lines(
        notice,
        t("New tables play **{game}**.", game=t(WORDINGS[settings.game].title)),
        f"### {t(WORDINGS[game].title)}",
        *(_line(t, option, settings) for option in GAME_OPTIONS[game]),
        t("### This server"),
        *(_line(t, option, settings) for option in SERVER_OPTIONS),
    )
    choices = [choice(option.name, option.key, option.meaning(t)) for option in options]
    buttons = [
        button(t(wording.title), control_id("panel", name)) for name, wording in WORDINGS.items() if name != game
    ]
    return Screen(
        text,
        [
            [menu(t("Change an option…"), control_id("option"), choices)],
            [
                menu(
                    t("Switch to a preset…"),
                    control_id("use"),
                    [choice(preset_title(t, name), name) for name in PRESETS],
                )
            ],
            [*buttons, button(t("Reset everything…"), control_id("reset"), RISKY)],
        ],
    )


def option_screen(t: Translator, settings: ServerSettings, option: Option) -> Screen:
    id, now = control_id("set", option.key), option.value(settings)
    buttons = [
        button(t("Back"), control_id("panel", option.game or settings.game)),
        button(t("Use the default"), control_id("default", option.key)),
    ]
    rows: list[Row] = [buttons]
    if option.choices:
        choices = [choice(option.show(t, value), option.typed(value), chosen=value == now) for value in option.choices]
        rows.insert(0, [menu(option.name, id, choices)])
    elif option.kind == "channels":
        rows.insert(0, [channel_menu(option.name, id)])
    else:
        buttons.insert(0, button(t("Type a value…"), id, PRIMARY))
    return Screen(lines(_line(t, option, settings), t("Allowed: {allowed}.", allowed=option.allowed(t))), rows)
