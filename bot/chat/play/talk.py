"""Saying a set phrase, ordering çay, and muting someone."""

from collections.abc import Collection

from bot.chat.core.controls import control
from bot.chat.core.find_table import find_table
from bot.chat.core.request import Request, unless_refused
from bot.chat.messages.screen import Screen, choice, menu
from bot.chat.table.scene import Scene, scene_of
from bot.hall.table.live import LiveTable
from bot.text.table.talk import PHRASES, TALK, TEA_FOR, WHOLE_TABLE, remark_text
from okey.seats import TableSeat
from okey.table.checks import playing_seat
from okey.table.refusal import Refused, Why

_EVERYONE = "all"


async def _show(request: Request, live: LiveTable, has_spoken: bool = False) -> None:
    t, state = request.t, live.state
    if not live.settings.table_talk:
        raise Refused(Why.NO_TALK)
    own, scene = playing_seat(state, request.asker), scene_of(t, live.feed.public, request.store, False)
    said = [remark for remark in live.feed.talk.recent() if has_spoken and remark.seat == own]
    text = remark_text(t, said[-1], scene.shown_names) if said else None
    await request.replace(talk_screen(scene, own, request.preferences.muted, text))


def talk_screen(scene: Scene, own: TableSeat, muted: Collection[int], said: str | None) -> Screen:
    t, state = scene.t, scene.state
    others = [at for at in state.all_seats if at != own]
    drinkers = [choice(t(WHOLE_TABLE), _EVERYONE), *(choice(scene.names[at], str(at)) for at in others)]
    people = [
        choice(scene.names[at], str(player), chosen=player in muted)
        for at in others
        if (player := state.seat(at).player)
    ]
    rows = [
        [menu(t("Say…"), scene.id("say"), [choice(t(text), phrase) for phrase, text in PHRASES.items()])],
        [menu(t(TEA_FOR), scene.id("tea"), drinkers)],
    ]
    if people:
        rows.append([menu(t("Mute someone…"), scene.id("mute"), people, many=True) | {"min_values": 0}])
    return Screen(said or f"**{t(TALK)}**", rows)


@control("talk")
async def _talk(request: Request, id: str) -> None:
    await _show(request, (await find_table(request, id)).live)


@control("say")
async def _say(request: Request, id: str) -> None:
    live = (await find_table(request, id)).live
    for phrase in PHRASES:
        if phrase in request.values:
            unless_refused(await live.say(request.asker, phrase))
    await _show(request, live, has_spoken=True)


@control("tea")
async def _tea(request: Request, id: str) -> None:
    live, whom = (await find_table(request, id)).live, request.values[0]
    unless_refused(await live.say(request.asker, "tea", None if whom == _EVERYONE else TableSeat(int(whom))))
    await _show(request, live, has_spoken=True)


@control("mute")
async def _mute(request: Request, id: str) -> None:
    live = (await find_table(request, id)).live
    playing_seat(live.state, request.asker)
    people = live.state.people
    await request.store.players.mute(request.asker, [other for other in people if str(other) in request.values], people)
    live.feed.refresh()
    await _show(request, live)
