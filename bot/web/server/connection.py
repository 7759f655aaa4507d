"""One open page. It has a writer of its own, so a page that stops reading delays nobody."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from aiohttp import web

from bot.hall.table.feed import TableFeed
from bot.text.i18n import plain_translator
from bot.web.protocol import server_messages
from bot.web.server import limits
from bot.web.server.changes import changes_between
from data.access.web_tokens import WebToken


class PageConnection:
    def __init__(
        self, socket: web.WebSocketResponse, token: str, session: WebToken, language: str, takes_changes: bool
    ) -> None:
        self._socket, self._takes_changes = socket, takes_changes
        self._table: server_messages.Table | None = None
        """The last that it was sent."""
        self.token, self.session = token, session
        self.guest_at: TableFeed | None = None
        """The one table that a guest sees, whatever comes after it in its channel."""
        self.muted: set[int] = set()
        """By a guest or a watcher. A player's are stored."""
        self.t = plain_translator(language)
        self.sent: dict[str, Hashable] = {}
        """For each kind of message that is sent only when it changes, what the last one showed."""
        self._replies: list[server_messages.ServerMessage] = []
        self._is_stale = True
        self._has_work = asyncio.Event()

    @property
    def player(self) -> int | None:
        """None for a watcher, whoever asked for their link."""
        return self.session.player if self.session.may_sit else None

    def refresh(self) -> None:
        self._is_stale = True
        self._has_work.set()

    def reply(self, server_message: server_messages.ServerMessage) -> None:
        self._replies.append(server_message)
        self._has_work.set()

    @property
    def is_deaf(self) -> bool:
        return len(self._replies) > limits.UNREAD_REPLIES

    async def write(self, draw: Callable[[], Awaitable[list[server_messages.ServerMessage]]]) -> None:
        """Until it has said goodbye. It sends the present state, however many changes it has missed."""
        while True:
            replies, self._replies = self._replies, []
            self._has_work.clear()
            bye = next((reply for reply in replies if isinstance(reply, server_messages.Bye)), None)
            if bye:
                return await self.send(bye)
            # The table goes first, so that a page knows the outcome of a move when it hears that it is done.
            if self._is_stale:
                self._is_stale = False
                replies = [*await draw(), *replies]
            for server_message in self._compacted(replies):
                await self.send(server_message)
            await self._has_work.wait()

    def _compacted(self, messages: list[server_messages.ServerMessage]) -> list[server_messages.ServerMessage]:
        """With changes in place of a whole table. They take in the `Done` that follows, which saves a frame."""
        compact: list[server_messages.ServerMessage] = []
        for message in messages:
            if self._takes_changes and isinstance(message, server_messages.Table):
                last, self._table = self._table, message
                compact.append(changes_between(last, message) if last and last.id == message.id else message)
            elif (
                isinstance(message, server_messages.Done)
                and isinstance(changes := compact and compact[-1], server_messages.Changes)
                and changes.done is None
            ):
                changes.done = message.id
            else:
                compact.append(message)
        return compact

    async def send(self, server_message: server_messages.ServerMessage) -> None:
        await self._socket.send_str(server_message.model_dump_json())
