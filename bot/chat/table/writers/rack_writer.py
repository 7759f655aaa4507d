"""The private messages in which players see their racks, each kept up to date by one writer."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import discord

from bot.chat.messages.budget import Trickle
from bot.chat.messages.edits import edit_by_token
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.chat.messages.reply import Reply
from bot.chat.messages.screen import Screen
from bot.chat.messages.tile_emoji import or_with_signs
from bot.chat.table.rack.rack import Aside, rack_screen
from bot.chat.table.scene import scene_of
from bot.hall.runtime.background import Background
from bot.hall.table.arrangements import Arrangements
from bot.hall.table.feed import TableFeed
from bot.hall.table.routes import Reach
from okey.layout import as_arranged, lay_out
from okey.table.refusal import Refused, Why
from okey.table.state import Pause
from okey.table.views import RackView
from okey.tiles import Tiles

log = logging.getLogger(__name__)

_TABLE_FIRST_SECONDS = 1.5
"""How long a new hand's rack waits for the table to be posted above it."""
BURIED_AFTER = 3
"""Messages of chat, after which a player's turn brings their rack back down."""


class _Message(NamedTuple):
    """A private message, with the token that can still change it."""

    reply: Reply
    id: int | None
    """None if the token has no private message yet, and can only send one."""
    is_original: bool
    hand: int
    chat: int = 0
    """How much chat the channel had seen when it was sent."""

    async def edit(self, screen: Screen) -> None:
        if self.is_original or self.id:
            follow_up = None if self.is_original else self.id
            await or_with_signs(lambda: edit_by_token(self.reply.interaction, screen, follow_up))

    async def delete(self) -> None:
        interaction = self.reply.interaction
        if self.id and self.reply.token_is_alive:
            with suppress(*DISCORD_FAULTS):
                await (
                    interaction.delete_original_response()
                    if self.is_original
                    else interaction.followup.delete_message(self.id)
                )


class _Moment(NamedTuple):
    """It changes when a rack needs redrawing, which is not at every move of the others."""

    hand: int
    stage: str
    paused: Pause | None
    status: str
    seconds: int
    is_sealed: bool
    tiles: Tiles
    move: int | None
    """Only on turn, and once the hand is over."""


class Rack:
    def __init__(self) -> None:
        self.message: _Message | None = None
        self.shown: _Moment | None = None
        """The moment that the last write to finish showed."""
        self.answers = 0
        self.pushing = self.queuing = False
        self.moves_elsewhere = False
        """Its tiles have changed by no request made in chat, and none has been made since."""
        self.groups: tuple[Tiles, ...] = ()
        self.warned: tuple[int, object] | None = None
        """A risky move that was asked about, with its move number. Making it again confirms it."""


class RackWriter:
    def __init__(
        self,
        feed: TableFeed,
        arrangements: Arrangements,
        trickle: Trickle,
        background: Background,
        table_first: Callable[[float], Awaitable[None]],
        lost: Callable[[], None],
        chat: Callable[[], int],
    ) -> None:
        """`lost` is called when a rack can no longer be updated, so that its player may need calling."""
        self._feed, self._arrangements, self._background = feed, arrangements, background
        self._trickle, self._table_first, self._lost = trickle, table_first, lost
        self._chat = chat
        self._racks: dict[int, Rack] = {}

    def __getitem__(self, player: int) -> Rack:
        return self._racks.setdefault(player, Rack())

    def can_reach(self, player: int) -> bool:
        message = self[player].message
        return message is not None and message.reply.token_is_alive

    @property
    def is_answering(self) -> bool:
        return any(rack.answers for rack in self._racks.values())

    def let_go(self, player: int) -> None:
        """Their message is about to show something else, and must not be written over."""
        self[player].message = None

    def _moment(self, player: int) -> _Moment | None:
        if (view := self._feed.glance(player)) is None:
            return None
        state = view.public.state
        follows_moves = view.seat == view.public.on_turn or view.hand.table.result
        move = state.move if follows_moves else None
        return _Moment(
            state.hand,
            state.stage,
            state.paused,
            state.seat(view.seat).status,
            state.seconds_for(view.seat),
            state.is_sealed,
            view.hand.rack,
            move,
        )

    def keep_token(self, player: int, reply: Reply) -> None:
        """Remember an answer in the lobby, so that the first rack can arrive unasked."""
        rack = self[player]
        if not rack.pushing and not (rack.message and rack.message.id):
            rack.message = _Message(reply, None, False, 0)
        self.refresh()

    def _draw(self, reply: Reply, player: int, view: RackView, aside: Aside | None) -> Screen:
        rack, preferences = self[player], reply.preferences
        state = view.public.state
        if preferences.sort == "mine" and (slots := self._arrangements.of(state, player)):
            layout = as_arranged(view.hand.rack, slots)
        else:
            layout = lay_out(state.game_name, view.hand, preferences.sort, rack.groups)
            rack.groups = layout.groups
        scene = scene_of(reply.t, view.public, reply.store, reply.pictures, self._feed.deadline, reply.entry_ways)
        return rack_screen(scene, view.hand, layout, preferences, aside, view.best)

    async def show(self, reply: Reply, player: int, aside: Aside | None = None) -> None:
        """Answer with the rack. That message becomes the one that is kept up to date."""
        view = await self._feed.rack(player)
        rack, moment, hand = self[player], self._moment(player), self._feed.state.hand
        if view is None:
            raise Refused(Why.DROPPED_OUT)
        if aside is None or aside.rows is None:
            rack.warned = None  # The question is no longer on show.
        if await reply.replace(lambda: self._draw(reply, player, view, aside)):
            old = rack.message
            chat = old.chat if old and old.id == reply.message else self._chat()
            rack.message = _Message(reply, reply.message, reply.is_original, hand, chat)
            rack.shown = moment
            if old and old.id != reply.message:
                self._background.start(old.delete())

    @contextmanager
    def hold(self, player: int) -> Iterator[None]:
        """While a player's own click is being answered, nothing else is pushed to their rack."""
        self[player].answers += 1
        self[player].moves_elsewhere = False
        try:
            yield
        finally:
            self[player].answers -= 1
            self._refresh(player, self[player])

    def refresh(self) -> None:
        for player, rack in self._racks.items():
            self._refresh(player, rack)

    def _refresh(self, player: int, rack: Rack) -> None:
        if not self._is_left_aside(player, rack):
            self._start_push(player, rack)
        elif not rack.queuing and self._is_stale(player):
            rack.queuing = True
            self._background.start(self._push_in_turn(player, rack))

    def _is_left_aside(self, player: int, rack: Rack) -> bool:
        """Its player plays at the graphical table. On a busy bot, it is then redrawn only now and again."""
        if rack.answers or self._feed.reach(player) is not Reach.PRESENT:
            return False
        if not rack.moves_elsewhere and rack.shown and (now := self._moment(player)):
            rack.moves_elsewhere = now.hand == rack.shown.hand and now.tiles != rack.shown.tiles
        return rack.moves_elsewhere

    async def _push_in_turn(self, player: int, rack: Rack) -> None:
        await self._trickle.spend(urgent=False)
        rack.queuing = False
        self._start_push(player, rack)

    def _start_push(self, player: int, rack: Rack) -> None:
        if not rack.answers and not rack.pushing and self._is_stale(player):
            rack.pushing = True
            self._background.start(self._push(player, rack))

    def _is_stale(self, player: int) -> bool:
        return self.can_reach(player) and self[player].shown != self._moment(player)

    def _belongs_lower(self, player: int, message: _Message) -> bool:
        """A new hand's rack belongs under the new table, and at its player's turn a rack belongs under the chat."""
        view, shown = self._feed.glance(player), self[player].shown
        turn_begins = view is not None and view.hand.on_turn and (shown is None or shown.move is None)
        is_buried = self._chat() - message.chat >= BURIED_AFTER
        return message.hand != self._feed.state.hand or (turn_begins and is_buried)

    async def _push(self, player: int, rack: Rack) -> None:
        try:
            while not rack.answers and self._is_stale(player) and (old := rack.message):
                if self._belongs_lower(player, old):
                    await self._table_first(_TABLE_FIRST_SECONDS)
                view = await self._feed.rack(player)
                if rack.answers or rack.message is not old:
                    continue
                moment = self._moment(player)
                screen = self._draw(old.reply, player, view, None) if view else None
                try:
                    if await self._write(screen, rack, old, self._belongs_lower(player, old)):
                        rack.shown = moment
                except DISCORD_FAULTS as fault:
                    if screen and old.reply.was_the_upload(screen, fault):
                        continue
                    level = logging.DEBUG if isinstance(fault, discord.NotFound) else logging.WARNING
                    log.log(level, "%s a rack could not be updated: %s", self._feed, describe(fault))
                    if rack.message is old:
                        rack.message = None
                        self._lost()
        finally:
            rack.pushing = False

    async def _write(self, screen: Screen | None, rack: Rack, old: _Message, anew: bool) -> bool:
        """False if an answer put the rack in another message meanwhile, which makes this write pointless."""
        hand = self._feed.state.hand
        new = old if screen else None
        if screen and not anew:
            await old.edit(screen)
            return rack.message is not None and rack.message.id == old.id
        if screen:
            followup = old.reply.interaction.followup
            sent = await or_with_signs(lambda: followup.send(**screen.to_send(), ephemeral=True, wait=True))
            new = _Message(old.reply, sent.id, False, hand, self._chat())
        in_time = rack.message is old
        if in_time:
            rack.message = new
        if surplus := old if in_time else new:
            self._background.start(surplus.delete())
        return in_time
