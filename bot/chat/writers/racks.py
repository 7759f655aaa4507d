"""The private messages in which players see their racks, each kept up to date by one writer."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

import discord

from bot.chat.request import DISCORD_FAULTS, Request, describe
from bot.chat.screens.rack import Aside, rack_screen
from bot.chat.screens.screen import Screen
from bot.hall import clock
from okey.layout import Layout, lay_out
from okey.moves import Move
from okey.seats import HandSeat
from okey.table import match
from okey.tiles import Tiles
from okey.views import SeatView

if TYPE_CHECKING:
    from bot.hall.live import LiveTable

log = logging.getLogger(__name__)

_TABLE_FIRST_SECONDS = 1.5
"""How long a new hand's rack waits for the table to be posted above it."""


class _Message(NamedTuple):
    """A private message, with the token that can still change it."""

    request: Request
    id: int | None
    """None if the token has no private message yet, and can only send one."""
    is_original: bool
    hand: int

    async def edit(self, screen: Screen) -> None:
        interaction = self.request.interaction
        if self.is_original:
            await interaction.edit_original_response(**screen.to_edit())
        elif self.id:
            await interaction.followup.edit_message(self.id, **screen.to_edit())

    async def delete(self) -> None:
        interaction = self.request.interaction
        if self.id and clock.now() < self.request.expires:
            with suppress(*DISCORD_FAULTS):
                await (
                    interaction.delete_original_response()
                    if self.is_original
                    else interaction.followup.delete_message(self.id)
                )


class Rack:
    def __init__(self) -> None:
        self.message: _Message | None = None
        self.shown: object = None
        """The moment that the last write to finish showed."""
        self.answers = 0
        self.pushing = False
        self.groups: tuple[Tiles, ...] = ()
        self.warned: tuple[int, Move] | None = None
        """A risky move that was asked about, with its move number. Making it again confirms it."""


class Racks:
    def __init__(self, table: "LiveTable") -> None:
        self._table = table
        self._racks: dict[int, Rack] = {}

    def __getitem__(self, player: int) -> Rack:
        return self._racks.setdefault(player, Rack())

    def can_reach(self, player: int) -> bool:
        message = self[player].message
        return message is not None and clock.now() < message.request.expires

    def view(self, player: int) -> SeatView[Any] | None:
        state, hand, _ = self._table.now
        seat = state.seat_of(player)
        if hand is None or seat is None or seat not in state.dealt or state.seats[seat].status == "left":
            return None
        return hand.view(HandSeat(state.dealt.index(seat)))

    def _moment(self, player: int) -> object:
        """Changes when a rack needs redrawing, which is not at every move of the others."""
        state, view = self._table.state, self.view(player)
        if view is None:
            return None
        seat = state.dealt[view.seat]
        on_turn = seat == match.seat_on_turn(self._table.now)
        moves = state.move if on_turn or view.table.result else view.rack
        return state.hand, state.stage, state.paused, state.seats[seat].status, moves

    def keep_token(self, player: int, request: Request) -> None:
        """Remember an answer in the lobby, so that the first rack can arrive unasked."""
        rack = self[player]
        if not rack.pushing and not (rack.message and rack.message.id):
            rack.message = _Message(request, None, False, 0)
        self.refresh()

    def layout(self, request: Request, player: int, view: SeatView[Any]) -> Layout:
        rack = self[player]
        layout = lay_out(self._table.state.game_name, view, request.preferences.sort, rack.groups)
        rack.groups = layout.groups
        return layout

    def _draw(self, request: Request, player: int, aside: Aside | None) -> Screen | None:
        if (view := self.view(player)) is None:
            return None
        scene = self._table.scene(request.t, request.pictures)
        return rack_screen(scene, view, self.layout(request, player, view), request.preferences, aside)

    async def show(self, request: Request, player: int, aside: Aside | None = None) -> None:
        """Answer with the rack. That message becomes the one that is kept up to date."""
        rack, moment, hand = self[player], self._moment(player), self._table.state.hand
        screen = self._draw(request, player, aside)
        if screen is None:
            await request.private(request.t("You are out of this match. You can follow it at the table."))
            return
        if await request.replace(screen):
            old, rack.message = rack.message, _Message(request, request.message, request.is_original, hand)
            rack.shown = moment
            if old and old.id != request.message:
                self._table.bot.chores.start(old.delete())

    @contextmanager
    def hold(self, player: int) -> Iterator[None]:
        """While a player's own click is being answered, nothing else is pushed to their rack."""
        self[player].answers += 1
        try:
            yield
        finally:
            self[player].answers -= 1
            self.refresh()

    def refresh(self) -> None:
        for player, rack in self._racks.items():
            if not rack.answers and not rack.pushing and self._is_stale(player):
                rack.pushing = True
                self._table.bot.chores.start(self._push(player, rack))

    def _is_stale(self, player: int) -> bool:
        return self.can_reach(player) and self[player].shown != self._moment(player)

    async def _push(self, player: int, rack: Rack) -> None:
        try:
            while not rack.answers and self._is_stale(player) and (old := rack.message):
                if old.hand != self._table.state.hand:
                    await self._table.board.catching_up(_TABLE_FIRST_SECONDS)
                moment = self._moment(player)
                try:
                    if await self._write(player, rack, old):
                        rack.shown = moment
                except DISCORD_FAULTS as fault:
                    level = logging.DEBUG if isinstance(fault, discord.NotFound) else logging.WARNING
                    log.log(level, "%s a rack could not be updated: %s", self._table, describe(fault))
                    if rack.message is old:
                        rack.message = None
                        self._table.timer.set()  # The player may now need calling.
        finally:
            rack.pushing = False

    async def _write(self, player: int, rack: Rack, old: _Message) -> bool:
        """False if an answer put the rack in another message meanwhile, which makes this write pointless."""
        hand, screen = self._table.state.hand, self._draw(old.request, player, None)
        new = old if screen else None
        if screen and old.hand == hand:
            await old.edit(screen)
            return rack.message is not None and rack.message.id == old.id
        if screen:
            # A new hand's rack belongs under the new table, not above the last result.
            sent = await old.request.interaction.followup.send(**screen.to_send(), ephemeral=True, wait=True)
            new = _Message(old.request, sent.id, False, hand)
        in_time = rack.message is old
        if in_time:
            rack.message = new
        if surplus := old if in_time else new:
            self._table.bot.chores.start(surplus.delete())
        return in_time
