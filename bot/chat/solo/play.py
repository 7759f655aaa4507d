"""Opening one's own table, carrying on with it, and beginning another."""

from bot.chat.core.controls import control
from bot.chat.core.find_stored_table import stored_state
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.page_links import send_link
from bot.chat.core.request import Request, unless_refused
from bot.chat.core.solo_rack import show_result, show_solo
from bot.chat.messages.screen import PRIMARY, RISKY, Screen, button, choice, control_id, menu
from bot.hall.access.checks import Visit
from bot.hall.table.live import LiveTable
from bot.text.games import WORDINGS
from bot.text.i18n import N_
from bot.text.options import preset_name
from bot.text.table.lobby import LEVELS, preset_length
from bot.text.user_error import UserError
from okey.game import Level
from okey.games import PRESETS, preset_rules
from okey.solo.tables import private_channel
from okey.table.refusal import Refused, Why

_SAME = "-"
"""In a control's id: the rules of the table that is being replaced."""


def _level(name: str) -> Level:
    return "easy" if name == "easy" else "hard" if name == "hard" else "medium"


async def _own(request: Request, id: str) -> LiveTable:
    if live := await request.hall.solo.by_id(int(id), request.asker):
        return live
    raise Refused(Why.CLOSED)


@control("solo")
async def solo(request: Request, preset: str | None = None, level: Level | None = None) -> None:
    check_asker_not_banned(request)
    player, settings = (await request.enrol()).id, request.store.servers.settings(request.server)
    game = PRESETS[preset].name if preset else settings.game
    rules = preset_rules(preset) if preset else settings.rules_of(game)
    old = await request.hall.solo.find(private_channel(player))
    if old and ((preset and old.state.rules != rules) or (level and old.state.level != level)):
        await _ask_to_replace(request, old, preset or _SAME, level or old.state.level)
    else:
        await show_solo(request, await request.hall.solo.begin(request.place, player, game, rules, level or "medium"))


async def _ask_to_replace(request: Request, old: LiveTable, preset: str, level: Level) -> None:
    t, state = request.t, old.state
    text = t(
        "You are in hand {hand} of a match of {game}. A new match replaces it.",
        hand=state.hand,
        game=t(WORDINGS[state.game_name].title),
    )
    presets = [choice(preset_name(t, name), name, preset_length(t, name), name == preset) for name in PRESETS]
    levels = [
        choice(t("Computer players: {level}", level=t(title)), name, chosen=name == level)
        for name, title in LEVELS.items()
    ]
    answers = [
        button(t("Carry on"), control_id("solo-show", state.id), PRIMARY),
        button(t("New match"), control_id("solo-new", state.id, preset, level), RISKY),
    ]
    rows = [
        [menu(t("Choose the rules…"), control_id("solo-menu", state.id, "?", level), presets)],
        [menu(t("How well they play"), control_id("solo-menu", state.id, preset, "?"), levels)],
        answers,
    ]
    if not request.server:  # `/okey forget-me` is offered only in servers.
        rows.append([button(t("Forget me…"), control_id("ask-forget"))])
    await request.replace(Screen(text, rows))


@control("solo-menu")
async def _menu(request: Request, id: str, preset: str = _SAME, level: str = "") -> None:
    """A "?" stands for what has just been picked."""
    old = await _own(request, id)
    preset, level = (request.values[0] if part == "?" else part for part in (preset, level))
    request.chat.solo_table(old).racks.let_go(request.asker)
    await _ask_to_replace(request, old, preset, _level(level or old.state.level))


@control("solo-new")
@control("solo-again")
async def _new_match(request: Request, id: str, preset: str = _SAME, level: str = "") -> None:
    old = await stored_state(request, id)
    if old.solo is None or old.is_challenge:
        raise Refused(Why.CLOSED)
    if preset != _SAME and preset not in PRESETS:
        raise UserError(N_("This button no longer works. Use `/okey table` to see the table."))
    game, rules = (old.game_name, old.rules) if preset == _SAME else (PRESETS[preset].name, preset_rules(preset))
    live = await request.hall.solo.begin(request.place, request.asker, game, rules, _level(level or old.level), old.id)
    await show_solo(request, live)


@control("solo-show")
async def _show(request: Request, id: str) -> None:
    if live := await request.hall.solo.by_id(int(id), request.asker):
        await show_solo(request, live)
    else:
        await show_result(request, int(id))


@control("solo-next")
async def _next_hand(request: Request, id: str, hand: str) -> None:
    live = await _own(request, id)
    with request.chat.solo_table(live).racks.hold(request.asker):
        unless_refused(await live.next_hand(request.asker, int(hand)))
        await show_solo(request, live)


@control("solo-web")
async def _link(request: Request, id: str) -> None:
    t, state = request.t, (await _own(request, id)).state
    request.hall.access.vouch(Visit(request.asker, state.place, is_alone=state.is_coached))
    text = t("This link shows **your rack**, so keep it to yourself.")
    await send_link(request, t("Take my seat"), text, state.place, path="?coached" if state.is_coached else "")
