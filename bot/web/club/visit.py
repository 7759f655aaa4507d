"""One request for a page, with all that is needed to answer it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.hall.club.club import Member, Reader
from bot.hall.hall import Hall
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.names import player_name
from bot.web.protocol.club_messages import ClubLink
from data.store import Store

PAGE = 20
"""Rows of a list that has pages."""


class NotFound(Exception):
    """There is no such thing, or the reader may not see it. They are not told which."""


@dataclass
class Visit:
    t: Translator
    hall: Hall
    store: Store
    now: float
    server: int
    reader: Reader | None
    """None only on a page that is open to strangers."""
    asked: Mapping[str, str]
    """The address's parts and query."""
    chat_url: str | None
    """The demo's stand-in for every address in Discord."""

    @property
    def me(self) -> int:
        return self.reader.player if self.reader else 0

    @property
    def member(self) -> Member:
        assert self.reader
        return self.reader.member

    def number(self, name: str, default: int = 0) -> int:
        text = self.asked.get(name, str(default))
        if not (text.isascii() and text.isdigit() and len(text) < 16):
            raise NotFound
        return int(text)

    def name(self, player: int) -> str:
        return player_name(self.t, self.store.players, player)

    def profile_path(self, player: int, game: str) -> str | None:
        players = self.store.players
        has_one = self.reader and not players.is_forgotten(player) and not players.is_guest(player)
        return f"players/{player}?game={game}" if has_one else None

    def in_discord(self, channel: int | None = None) -> str:
        return self.chat_url or f"https://discord.com/channels/{self.server}" + (f"/{channel}" if channel else "")

    async def game(self) -> str:
        """Unless one is asked for, the league in which the server played last."""
        game = self.asked.get("game") or await self.store.league.last_played(self.server)
        if game and game not in WORDINGS:
            raise NotFound
        return game or self.store.servers.settings(self.server).game

    def game_switch(self, path: str, game: str) -> list[ClubLink]:
        return [
            ClubLink(label=self.t(wording.title), path=f"{path}game={name}", is_current=name == game)
            for name, wording in WORDINGS.items()
        ]

    def pager(self, path: str, has_more: bool) -> list[ClubLink]:
        page = self.number("page")
        ways = [(self.t("Previous"), page - 1)] * (page > 0) + [(self.t("Next"), page + 1)] * has_more
        return [ClubLink(label=label, path=f"{path}page={to}") for label, to in ways]


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
