"""An admin changes the server's options, by command or in the panel."""

from collections.abc import Callable, Set
from functools import partial

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_admin
from bot.chat.core.request import Request
from bot.chat.messages.screen import RISKY, Row, Screen, button, control_id, form, form_answers, lines
from bot.chat.settings.channel_options import check_league_has_room, chosen_channels, survey_options
from bot.chat.settings.options_screen import channel_warnings, new_tables_line, option_screen, panel_screen
from bot.chat.settings.result_channels import chosen_channel, result_channel_warnings
from bot.chat.settings.role_options import (
    check_is_not_held,
    check_role,
    chosen_role,
    role_warnings,
    without_refused_roles,
)
from bot.chat.settings.setup_form import present_preset, setup_form
from bot.hall.league.calendar import Calendar
from bot.text import words
from bot.text.i18n import N_
from bot.text.options import OPTIONS, Option
from bot.text.parsing.options import find_option, find_preset, read_value
from bot.text.user_error import UserError
from data.admin_log import Note, set_detail
from data.settings.settings import ServerSettings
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
    _take_effect(request)


def _take_effect(request: Request) -> None:
    request.service(Calendar).wake()
    for table in request.hall.of_server(request.server):
        table.feed.refresh()


async def _warnings(request: Request, gone: Set[int]) -> str:
    settings = _settings(request)
    results = await result_channel_warnings(request)
    return lines(channel_warnings(request.t, settings, gone), role_warnings(request, settings), results)


async def _report(request: Request, text: str, game: str | None = None, offers: Row = ()) -> None:
    gone = (await survey_options(request)).gone
    t, settings, warnings = request.t, _settings(request), await _warnings(request, gone)
    if request.from_private_message:
        await request.replace(panel_screen(t, settings, gone, warnings, game or settings.game, f"✅ {text}", offers))
    else:
        footnote = words.small(t("Tables that are already open keep their rules."))
        message = lines(f"✅ {text}", warnings, footnote if request.hall.of_server(request.server) else None)
        await request.private(Screen(message, [offers] if offers else ()))


@control("panel")
async def show(request: Request, game: str | None = None) -> None:
    check_admin(request)
    gone = (await survey_options(request)).gone
    settings = _settings(request)
    await request.replace(
        panel_screen(request.t, settings, gone, await _warnings(request, gone), game or settings.game)
    )


async def _show_option(request: Request, name: str) -> None:
    option, gone = _option(request, name), (await survey_options(request)).gone
    await request.replace(option_screen(request.t, _settings(request), gone, await _warnings(request, gone), option))


async def use_preset(request: Request, name: str) -> None:
    check_admin(request)
    await _store_preset(request, find_preset(request.t, name))
    await _report(request, new_tables_line(request.t, _settings(request)))


async def _store_preset(request: Request, preset: str) -> None:
    game = PRESETS[preset].name
    await _change(
        request,
        lambda old: old.with_rules(game, preset_rules(preset)).with_option("game", game),
        "preset",
        preset,
    )


@control("setup")
async def _ask_setup(request: Request) -> None:
    check_admin(request)
    settings = _settings(request)
    await request.ask(setup_form(request.t, settings, (await survey_options(request)).left_of(settings.channels)))


@control("setup-done")
async def _set_up(request: Request) -> None:
    """Every answer is checked before any is stored."""
    check_admin(request)
    given, old = form_answers(request.interaction.data), _settings(request)
    preset = next((find_preset(request.t, name) for name in given.get("preset", ())), None)
    values = {name: read_value(request.t, OPTIONS[name], given[name][0]) for name in ("language", "time_zone")}
    places = " ".join(f"<#{id}>" for id in given.get("channels", ()))
    values["channels"] = await chosen_channels(request, OPTIONS["channels"], places or "all")
    new = old.with_option("channels", values["channels"])
    check_league_has_room(new, await survey_options(request, new))
    if preset and preset != present_preset(old):
        await _store_preset(request, preset)
    for name, value in values.items():
        if value != (option := OPTIONS[name]).value(old):
            await _change(request, partial(option.applied, value=value), "set", set_detail(name, option.typed(value)))
    t = request.t
    told = (OPTIONS[name].line(t, value) for name, value in values.items())
    more = words.small(t("`/okey-admin show` has every option. `/okey-admin check` tests me in this server."))
    await _report(request, lines(new_tables_line(t, _settings(request)), *told, more))


async def _apply(request: Request, option: Option, value: object) -> None:
    found = await survey_options(request, option.applied(_settings(request), value))

    def edit(old: ServerSettings) -> ServerSettings:
        new = option.applied(old, value)
        if option.kind == "channels":
            check_league_has_room(new, found)
        elif option.kind == "role":
            check_role(request, option.name, new)
        return new

    await _change(request, edit, "set", set_detail(option.key, option.typed(value)))
    t, settings = request.t, _settings(request)
    text = f"`{option.key}` {option.line(t, value)}"
    if option.game and option.name in settings.rules_of(option.game).idle():
        until = N_("It has no effect until `match_end` is `hands`.")
        text += "\n" + t(until if option.name == "hands" else N_("It has no effect in banko."))
    if option.name == "banko" and value:
        text += "\n" + t("A match of banko lasts a fixed number of hands, which `hands` sets.")
    if option.name == "league_presets" and value and not settings.players_choose:
        text += "\n" + t("It has no effect while `players_choose` is off.")
    await _report(request, text, option.game)


async def set_option(request: Request, name: str, text: str) -> None:
    option = _option(request, name)
    if option.kind == "channels":
        await _apply(request, option, await chosen_channels(request, option, text))
    elif option.kind == "channel":
        await _apply(request, option, await chosen_channel(request, option, text))
    elif option.kind == "role":
        role = await chosen_role(request, option, text)
        if role and option.name == "moderator_role":
            await check_is_not_held(request, role)
        await _apply(request, option, role)
    else:
        await _apply(request, option, read_value(request.t, option, text))


async def channels(request: Request, text: str | None) -> None:
    if text is None:
        await _show_option(request, "channels")
    else:
        await set_option(request, "channels", text)


@control("default")
async def reset(request: Request, name: str | None = None) -> None:
    if name is None:
        check_admin(request)
        t, admin = request.t, (await request.enrol()).id
        id = await request.store.servers.reset(request.server, request.clock.now(), admin)
        _take_effect(request)
        offers = [button(t("Undo"), control_id("unreset", id))] if id else []
        await _report(request, t("Every option is back to its default. The league is untouched."), offers=offers)
    else:
        option = _option(request, name)
        await _apply(request, option, option.field.default)


@control("unreset")
async def _undo_reset(request: Request, id: str) -> None:
    check_admin(request)
    t, servers, admin = request.t, request.store.servers, (await request.enrol()).id
    refusals: list[str] = []

    def checked(new: ServerSettings) -> ServerSettings:
        check_league_has_room(new, found)
        new, refusals[:] = without_refused_roles(request, _settings(request), new, is_held)
        return new

    if restored := await servers.after_undoing(request.server, int(id)):
        found = await survey_options(request, restored.settings)
        is_held = await request.store.grants.is_held(request.server, restored.settings.moderator_role or 0)
        restored = await servers.undo_reset(request.server, int(id), request.clock.now(), admin, checked)
    if restored is None:
        raise UserError(N_("That reset has already been undone."))
    _take_effect(request)
    text = t("The reset is undone.")
    if restored.kept:
        names = ", ".join(f"`{key}`" if key in OPTIONS else t("the game of new tables") for key in restored.kept)
        text += "\n" + t("What was changed since keeps its new value: {options}.", options=names)
    await _report(request, lines(text, *refusals))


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
async def _open_option(request: Request, _menu: str = "") -> None:
    await _show_option(request, request.values[0])


@control("set")
async def _set(request: Request, name: str) -> None:
    option = _option(request, name)
    if request.values or option.kind == "presets":
        await set_option(request, name, ", ".join(request.values) or "none")
    else:
        await request.ask(
            form(option.name, control_id("set", name), option.meaning(request.t), option.allowed(request.t), 60)
        )
