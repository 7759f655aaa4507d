"""An admin changes the server's options, by command or in the panel."""

from collections.abc import Callable

from discord.app_commands import Choice

from bot.chat.actions.admin import check_admin
from bot.chat.controls import control
from bot.chat.request import Interaction, Request
from bot.chat.screens.lobby import preset_title
from bot.chat.screens.options import option_screen, panel_screen
from bot.chat.screens.screen import RISKY, Screen, button, control_id, form, lines
from bot.text import words
from bot.text.complaint import Complaint
from bot.text.options import Option, all_options, find_option, find_preset
from data.admin_log import Note
from data.settings import ServerSettings
from okey.games import PRESETS, preset_rules


def _settings(request: Request) -> ServerSettings:
    return request.store.servers.settings(request.server)


def _option(request: Request, name: str) -> Option:
    check_admin(request)
    return find_option(name, _settings(request).game)


async def _change(
    request: Request, edit: Callable[[ServerSettings], ServerSettings], action: str, detail: str = ""
) -> None:
    note = Note(request.clock.now(), (await request.enrol()).id, action, detail)
    await request.store.servers.change(request.server, edit, note)
    request.chat.schedule.wake()
    for table in request.hall.of_server(request.server):
        table.window.refresh()


async def _report(request: Request, text: str, game: str | None = None) -> None:
    t, settings = request.t, _settings(request)
    if request.from_private_message:
        await request.replace(panel_screen(t, settings, game or settings.game, f"✅ {text}"))
    else:
        await request.private(lines(f"✅ {text}", words.small(t("Tables that are already open keep their rules."))))


@control("panel")
async def show(request: Request, game: str | None = None) -> None:
    check_admin(request)
    await request.replace(panel_screen(request.t, _settings(request), game or _settings(request).game))


async def use_preset(request: Request, name: str) -> None:
    check_admin(request)
    preset, t = find_preset(name), request.t
    game = PRESETS[preset].name
    await _change(
        request,
        lambda old: old.with_rules(game, preset_rules(preset)).with_option("game", game),
        "preset",
        preset,
    )
    await _report(request, t("New tables play **{game}**.", game=preset_title(t, preset)))


async def _apply(request: Request, option: Option, value: object) -> None:
    await _change(request, lambda old: option.applied(old, value), "set", f"`{option.key}` → {option.typed(value)}")
    t, settings = request.t, _settings(request)
    text = f"`{option.key}` {option.line(t, value)}"
    if option.game and option.name in settings.rules_of(option.game).idle():
        text += "\n" + t("It has no effect until `match_end` is `hands`.")
    await _report(request, text, option.game)


async def set_option(request: Request, name: str, text: str) -> None:
    option, guild = _option(request, name), request.interaction.guild
    value = option.read(request.t, text.split(" — ")[0])
    if option.kind == "channels" and not all(guild and guild.get_channel_or_thread(id) for id in value):
        raise option.complaint(request.t, text)
    await _apply(request, option, value)


async def channels(request: Request, text: str | None) -> None:
    if text is None:
        await request.private(option_screen(request.t, _settings(request), _option(request, "channels")))
    else:
        await set_option(request, "channels", text)


@control("default")
async def reset(request: Request, name: str | None = None) -> None:
    if name is None:
        check_admin(request)
        await _change(request, lambda _: ServerSettings(), "reset")
        await _report(request, request.t("Every option is back to its default. The league is untouched."))
    else:
        option = _option(request, name)
        await _apply(request, option, option.field.default)


@control("reset")
async def _ask_reset(request: Request) -> None:
    check_admin(request)
    t = request.t
    buttons = [button(t("No, go back"), control_id("panel")), button(t("Yes, do it"), control_id("default"), RISKY)]
    await request.replace(
        Screen(t("Put every option of both games and of this server back to its default?"), [buttons])
    )


@control("use")
async def _use(request: Request) -> None:
    await use_preset(request, request.values[0])


@control("option")
async def _open_option(request: Request) -> None:
    await request.replace(option_screen(request.t, _settings(request), _option(request, request.values[0])))


@control("set")
async def _set(request: Request, name: str) -> None:
    option = _option(request, name)
    if request.values:
        await set_option(request, name, " ".join(request.values))
    else:
        await request.ask(
            form(option.name, control_id("set", name), option.meaning(request.t), option.allowed(request.t), 60)
        )


async def suggest_options(interaction: Interaction, typed: str) -> list[Choice[str]]:
    request = Request(interaction)
    game, choices = _settings(request).game, []
    for option in all_options(game):
        value = option.name if option.game == game else option.key
        label = words.clip(f"{value} — {option.meaning(request.t)}", 100)
        if words.fold(typed).strip() in words.fold(label):
            choices.append(Choice(name=label, value=value))
    return choices[:25]


async def suggest_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    request = Request(interaction)
    try:
        option = find_option(str(interaction.namespace.option or ""), _settings(request).game)
    except Complaint:
        return []
    found = [(option.typed(value), option.show(request.t, value)) for value in option.suggestions(typed)[:25]]
    return [Choice(name=value if value == shown else f"{value} — {shown}", value=value) for value, shown in found]


async def suggest_presets(interaction: Interaction, typed: str) -> list[Choice[str]]:
    t = Request(interaction).t
    labels = {name: f"{name} — {preset_title(t, name)}" for name in PRESETS}
    return [Choice(name=label, value=name) for name, label in labels.items() if words.fold(typed) in words.fold(label)]
