"""What a feature writes to serve a page of its own."""

from abc import ABC, abstractmethod

from bot.text.refusals import explain
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from okey.table.refusal import Refusal


class PageHandler(ABC):
    """What one open page shows, and how it answers. `Pages` does the rest: sessions, limits, languages and errors."""

    def __init__(self, connection: PageConnection) -> None:
        self.connection = connection

    @abstractmethod
    async def draw(self) -> list[server_messages.ServerMessage]:
        """All that has changed. It is called when the page opens, and after `connection.refresh()`."""

    @abstractmethod
    async def carry_out(self, message: client_messages.Asking) -> object:
        """Return the reply, or return or raise a refusal. Anything else that is returned is answered with `Done`."""

    def explain(self, refusal: Refusal) -> str:
        return explain(self.connection.t, refusal)

    def arrange(self, message: client_messages.Arrange) -> None:
        """The player has moved tiles on their rack. A page without a rack ignores it."""
        return

    def redraw(self) -> None:
        """Called when the page's language, or a player's name, may have changed."""
        self.connection.refresh()
