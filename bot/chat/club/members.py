"""What Discord says of those who read the club's pages, by the checks that chat uses."""

from typing import NamedTuple

import discord

from bot.chat.core.chat import Chat
from bot.chat.core.visibility import ChannelVisibility, sees_openly
from bot.chat.messages.faults import DISCORD_FAULTS, code_of
from bot.hall.club.club import CannotTell
from bot.hall.runtime.memo import Memo
from okey.table.server_rules import Place

TRUSTED_SECONDS = 60
"""For this long at most, an answer about a person is used again."""
_NO_SUCH_MEMBER = (10007, 10013)


class DiscordMember(NamedTuple):
    member: discord.Member
    visibility: ChannelVisibility
    seen: dict[Place, bool]
    """A private thread takes a request, and pages refresh often."""

    @property
    def name(self) -> str:
        return self.member.display_name

    @property
    def is_timed_out(self) -> bool:
        return self.member.is_timed_out()

    async def sees(self, place: Place) -> bool:
        if place.parent is None or place not in self.seen:
            self.seen[place] = bool(await self.visibility.sees(self.member, place))
        return self.seen[place]

    def sees_openly(self, channel: int | None) -> bool:
        return sees_openly(self.member, channel)


class DiscordMembers:
    def __init__(self, client: discord.Client, chat: Chat) -> None:
        self._client, self._chat = client, chat
        self._answers: Memo[DiscordMember | None] = Memo(4096)

    def servers(self) -> list[int]:
        return [guild.id for guild in self._client.guilds]

    def server_name(self, server: int) -> str | None:
        guild = self._client.get_guild(server)
        return guild.name or "" if guild else None

    async def find(self, server: int, user: int) -> DiscordMember | None:
        period = self._chat.clock.steady() // TRUSTED_SECONDS
        return await self._answers.get((server, user, period), lambda: self._ask(server, user))

    async def _ask(self, server: int, user: int) -> DiscordMember | None:
        guild = self._client.get_guild(server)
        if guild is None or guild.unavailable:
            raise CannotTell
        await self._chat.budget.spend(urgent=False)
        try:
            return DiscordMember(await guild.fetch_member(user), self._chat.visibility, {})
        except DISCORD_FAULTS as fault:
            if code_of(fault) in _NO_SUCH_MEMBER:
                return None
            raise CannotTell from None
