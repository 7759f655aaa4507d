"""Moving the winners' role.

It works from the present state: the winners of the latest podium should have the `champion_role`, and nobody else any
role from us. So a restart, an undone season, another role and forget-me need no code of their own.
"""

import logging
from collections.abc import Callable

import discord

from bot.chat.core.role_checks import why_not_given, why_out_of_reach
from bot.chat.league.podium_writer import post_season_news
from bot.chat.messages.budget import Budget
from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import DISCORD_FAULTS, code_of, describe, is_final
from bot.chat.messages.screen import Screen
from bot.hall.runtime.clock import Clock
from bot.text.i18n import N_, Translator
from data.league.grants import Grant
from data.league.seasons import Podium
from data.store import Store

log = logging.getLogger(__name__)

_NOBODY_TO_CHANGE = (10007, 10011, 10013)
"""Unknown member, role and user."""
_REFUSED = N_("Discord refused the change.")
_REST_SECONDS = 1800.0
_NEWS = {
    "ungiven": N_("⚠️ I could not give {role} to the season's winners. {why}"),
    "untaken": N_("⚠️ I could not take {role} back from past winners. {why}"),
}


class Champions:
    def __init__(
        self, client: discord.Client, budget: Budget, channel_of: Callable[[int], Channel], store: Store, clock: Clock
    ) -> None:
        self._client, self._budget, self._channel_of = client, budget, channel_of
        self._store, self._clock = store, clock
        self._rests: dict[tuple[Grant, bool], float] = {}
        """Until when Discord is not asked again for a change that it refused."""

    async def tend(self) -> bool:
        """False if something is worth trying again soon. What was refused is tried at every later call."""
        store, now = self._store, self._clock.steady()
        self._rests = {change: until for change, until in self._rests.items() if until > now}
        held = {grant[:3]: grant for grant in await store.grants.all()}
        roles = store.servers.champion_roles()
        due = {
            (server, roles[server], player): Grant(server, roles[server], player, user, podium.season)
            for server, (podium, winners) in (await store.seasons.reigning(roles)).items()
            for player in winners
            if not store.players.is_forgotten(player) and (user := store.players[player].user)
        }
        changes = [(grant, False) for key, grant in held.items() if key not in due]
        changes += [(grant, True) for key, grant in due.items() if held.get(key) != grant]
        troubled: set[int] = set()
        for grant, gives in changes:
            guild = self._client.get_guild(grant.server)
            if guild is None:
                if store.players.is_forgotten(grant.player) and self._client.is_ready():
                    await store.grants.drop(grant, is_forgotten=True)
            elif guild.unavailable or guild.id in troubled:
                troubled.add(guild.id)
            else:
                try:
                    await (self._give(guild, grant, grant[:3] in held) if gives else self._take(guild, grant))
                except DISCORD_FAULTS as fault:
                    log.warning("server=%d the winners' role is put off: %s", guild.id, describe(fault))
                    troubled.add(guild.id)
        return not troubled

    async def _give(self, guild: discord.Guild, grant: Grant, is_held: bool) -> None:
        grants = self._store.grants

        def obstacle() -> str | None:
            servers = self._store.servers
            return why_not_given(guild, grant.role, servers.settings(guild.id), servers.own_role(guild.id))

        if not (why := obstacle()):
            # Noted first, so that a role whose answer was lost is still taken back one day.
            await grants.keep(grant._replace(season=0))
            if not (why := await self._ask(grant, True, obstacle)):
                await grants.keep(grant)
                return
            if not is_held:
                await grants.drop(grant, self._store.players.is_forgotten(grant.player))
        await self._say(grant, "ungiven", why)

    async def _take(self, guild: discord.Guild, grant: Grant) -> None:
        def obstacle() -> str | None:
            return why_out_of_reach(guild, grant.role)

        why = (obstacle() or await self._ask(grant, False, obstacle)) if guild.get_role(grant.role) else None
        is_forgotten = self._store.players.is_forgotten(grant.player)
        if not why or is_forgotten:
            await self._store.grants.drop(grant, is_forgotten)
        if why:
            await self._say(grant, "untaken", why)

    async def _ask(self, grant: Grant, gives: bool, obstacle: Callable[[], str | None]) -> str | None:
        """Returns why it was refused. Raises a fault that may be temporary."""
        if (grant, gives) in self._rests:
            return _REFUSED
        await self._budget.spend(urgent=True)
        if why := obstacle():  # The role may have changed during the wait.
            return why
        change = self._client.http.add_role if gives else self._client.http.remove_role
        try:
            await change(grant.server, grant.user, grant.role, reason="Okey: champion_role")
        except discord.HTTPException as fault:
            if not is_final(fault):
                raise
            if code_of(fault) not in _NOBODY_TO_CHANGE:
                self._rests[grant, gives] = self._clock.steady() + _REST_SECONDS
                return _REFUSED
        return None

    async def _say(self, grant: Grant, action: str, why: str) -> None:
        """Once a season, where its podium went."""
        store, server, role = self._store, grant.server, grant.role
        podium, _ = (await store.seasons.reigning([server])).get(server, (Podium(server, 0, None), []))
        if await store.grants.was_refused(server, role, action, podium.season):
            return

        def news(t: Translator) -> Screen:
            return Screen(t(_NEWS[action], role=f"<@&{role}>", why=t(why)))

        log.warning("server=%d role=%d %s: %s", server, role, action, why)
        nonce = f"{action[:3]}{role % 10**15}s{podium.season}"
        await post_season_news(store, self._channel_of, podium, news, nonce)
        await store.grants.note_refusal(server, role, action, podium.season, self._clock.now())
