"""Who may read a server's pages: a member who is not banned."""

from typing import NamedTuple, Protocol

from bot.hall.runtime.clock import Clock
from bot.hall.table.admission import is_admitted
from data.club.sessions import ClubSessions
from data.club.shares import Share, SharedHands
from data.store import Store
from okey.table.server_rules import Place


class CannotTell(Exception):
    """The platform does not say just now who is a member. Nothing is shown, and no session ends."""


class Member(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def is_timed_out(self) -> bool: ...

    async def sees(self, place: Place) -> bool: ...

    def sees_openly(self, channel: int | None) -> bool:
        """Never a private thread."""


class Members(Protocol):
    """What the service that holds the servers says."""

    def servers(self) -> list[int]: ...

    def server_name(self, server: int) -> str | None:
        """None if the bot is not there."""

    async def find(self, server: int, user: int) -> Member | None:
        """Raises CannotTell."""


class Reader(NamedTuple):
    player: int
    member: Member


class Club:
    def __init__(self, members: Members, store: Store, clock: Clock) -> None:
        self.members, self._store, self._clock = members, store, clock
        self.sessions, self.shares = ClubSessions(store.database), SharedHands(store.database)

    async def _admit(self, player: int) -> Reader | None:
        """Someone who has left the server loses their sessions and shared hands for good."""
        if not is_admitted(self._store, player, self._clock.now()):
            return None
        found = self._store.players[player]
        if (member := await self.members.find(found.server, found.user or 0)) is None:
            await self.sessions.end_all(player)
            await self.shares.withdraw_all(player)
            return None
        is_welcome = not member.is_timed_out and is_admitted(self._store, player, self._clock.now())
        return Reader(player, member) if is_welcome else None

    async def reader(self, server: int, session: str) -> Reader | None:
        player = await self.sessions.player_of(server, session, self._clock.now())
        return await self._admit(player) if player else None

    async def share(self, server: int, token: str) -> Share | None:
        """A link works for as long as its sharer could withdraw it."""
        share = await self.shares.find(server, token)
        return share if share and await self._admit(share.player) else None

    async def sign_in(self, server: int, user: int) -> str | None:
        """A session for an account that the platform has vouched for. Nobody who is turned away is stored."""
        member = await self.members.find(server, user) if self.members.server_name(server) is not None else None
        if member is None or member.is_timed_out or self._store.bans.of(server, user, self._clock.now()):
            return None
        player = await self._store.players.enrol(server, user, member.name)
        return await self.sessions.issue("session", player.id, self._clock.now())
