"""Opening a table, and everything done in its lobby."""

from collections.abc import Callable

import discord

from bot.chat.actions.finding import check_permissions, find_table, seat_of
from bot.chat.controls import control
from bot.chat.request import Request
from bot.chat.screens.screen import control_id, form
from bot.hall import clock
from bot.hall.live import LiveTable
from bot.text import words
from bot.text.complaint import Complaint
from bot.text.i18n import N_
from okey.game import LEVELS, Level
from okey.table import lobby
from okey.table.match import still_in
from okey.table.state import Snapshot, TableState

LONGEST_CUT = 32


def _new_table(request: Request) -> TableState:
    settings, channel = request.store.servers.settings(request.server), request.interaction.channel
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    if settings.channels and not {request.channel, parent} & set(settings.channels):
        allowed = " ".join(f"<#{id}>" for id in settings.channels)
        raise Complaint(N_("This server keeps its tables in {channels}. Use `/okey join` there."), channels=allowed)
    check_permissions(request)
    return lobby.new(request.server, request.channel, parent, request.locale, settings, clock.now())


async def _confirm(request: Request, table: LiveTable, text: str) -> None:
    """A click on the lobby shows in the lobby itself. A command gets a private word."""
    clicked = request.interaction.message
    if clicked and clicked.id == table.board.shown.message:
        await request.acknowledge()
        table.board.borrow(request)
    else:
        await request.private(text)
    if (player := request.player) and player.id in table.state.people:
        table.racks.keep_token(player.id, request)


async def _edit(request: Request, id: str | None, edit: Callable[[TableState, int], TableState]) -> None:
    """A change to the lobby by someone who is seated in it."""
    table = await find_table(request, id)

    def step(snapshot: Snapshot) -> Snapshot:
        lobby.check_open(snapshot.state)
        return Snapshot(edit(snapshot.state, seat_of(request, snapshot.state)[0]).but(since=clock.now()))

    await table.change(step)
    await _confirm(request, table, request.t("Done. The lobby shows the change."))


async def _sit(request: Request, table: LiveTable | None, prepare: Callable[[TableState], TableState]) -> LiveTable:
    """Take a seat, opening a table if there is none. `prepare` sets up a new one."""
    state = None if table else prepare(_new_table(request))
    player = (await request.enrol()).id
    if state:
        table = await request.bot.hall.open(lobby.join(state, player))
    assert table
    table.board.pictures, settings = request.can_attach, table.settings

    def step(snapshot: Snapshot) -> Snapshot:
        if snapshot.state.stage == "playing" and player in [seat.player for seat in still_in(snapshot.state)]:
            raise Complaint(N_("You are already in this match. Use `/okey rack` to see your tiles."))
        lobby.check_open(snapshot.state)
        state = lobby.join(snapshot.state, player).but(since=clock.now())
        ready = state.awaited and set(state.awaited) <= set(state.people)
        return lobby.start(state, settings, clock.now()) if ready else Snapshot(state)

    await table.change(step)
    return table


def _seated(request: Request) -> str:
    return request.t("You are seated. Your rack appears when the match starts.")


async def join(request: Request, preset: str | None) -> None:
    settings, there = request.store.servers.settings(request.server), request.bot.hall.at(request.channel)

    def chosen(state: TableState) -> TableState:
        return lobby.with_preset(state, preset, settings) if preset else state

    wanted = chosen(there.state) if there else None
    table = await _sit(request, there, chosen)
    text = _seated(request)
    if wanted and wanted.rules != table.state.rules:
        text += " " + request.t("This table was already open with other rules. Its menu can change them.")
    await _confirm(request, table, text)


@control("join")
async def _join(request: Request, id: str) -> None:
    table = await _sit(request, await find_table(request, id), lambda state: state)
    await _confirm(request, table, _seated(request))


@control("rematch")
async def _rematch(request: Request, id: str) -> None:
    """Each person agrees with one click: nobody is seated, with league points at stake, without theirs."""
    old = await request.store.tables.state(request.server, int(id))
    if old is None:
        raise Complaint(N_("That match is no longer stored. Use `/okey join` to open a new table."))
    settings = request.store.servers.settings(request.server)
    people = [seat for seat in old.seats if seat.player is not None]
    me = request.player.id if request.player else None

    def as_before(state: TableState) -> TableState:
        if settings.players_choose:
            state = state.but(game_name=old.game_name, options=old.options)
        awaited = tuple(seat.player for seat in people if seat.status != "left" or seat.player == me)
        sides = {seat.player: seat.side for seat in people}
        return state.but(size=max(len(old.seats), state.rules.seats[0]), level=old.level, awaited=awaited, sides=sides)

    table = await _sit(request, request.bot.hall.at(request.channel), as_before)
    await _confirm(request, table, _seated(request))


@control("start")
async def start(
    request: Request, id: str | None = None, computers: int | None = None, level: Level | None = None
) -> None:
    table = await find_table(request, id)

    def step(snapshot: Snapshot) -> Snapshot:
        state = snapshot.state
        lobby.check_open(state)
        seat_of(request, state)
        if computers is not None:
            state = lobby.resize(state, len(state.seats) + computers)
        return lobby.start(state.but(level=level or state.level), table.settings, clock.now())

    await table.change(step)
    await _confirm(request, table, request.t("The match has started. Your rack is on its way."))


@control("size")
async def _size(request: Request, id: str, size: str) -> None:
    await _edit(request, id, lambda state, _: lobby.resize(state, int(size)))


@control("side")
async def _side(request: Request, id: str, side: str) -> None:
    await _edit(request, id, lambda state, seat: state.with_seat(seat, side=int(side)))


@control("level")
async def _level(request: Request, id: str) -> None:
    await _edit(request, id, lambda state, _: state.but(level=LEVELS[LEVELS.index(request.values[0])]))


@control("preset")
async def _preset(request: Request, id: str) -> None:
    settings = request.store.servers.settings(request.server)
    await _edit(request, id, lambda state, _: lobby.with_preset(state, request.values[0], settings))


async def cut(request: Request, word: str, id: str | None = None) -> None:
    word = words.one_line(word)
    if not 1 <= len(word) <= LONGEST_CUT:
        raise Complaint(N_("A cut is a word of your own, of 1 to 32 characters."))
    await _edit(request, id, lambda state, seat: state.with_seat(seat, cut=word))


@control("cut")
async def _cut(request: Request, id: str) -> None:
    if request.values:
        await cut(request, request.values[0], id)
        return
    t, state = request.t, (await find_table(request, id)).state
    lobby.check_open(state)
    seat_of(request, state)
    example = t("It changes the shuffle, so nobody can have chosen the deals.")
    await request.ask(form(t("Cut the tiles"), control_id("cut", id), t("Any word"), example, LONGEST_CUT))
