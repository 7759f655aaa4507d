"""Each kind of request that the bot makes with its own token, made once and then undone."""

import secrets
from contextlib import suppress
from datetime import timedelta

import discord

from bot.chat.check.findings import Finding
from bot.chat.core.command_tree import registered
from bot.chat.core.find_table import missing_permissions
from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS, code_of
from bot.chat.messages.screen import Attachment, Screen
from bot.chat.pictures.emoji import draw_face
from bot.text.i18n import N_
from bot.text.refusals import explain
from bot.text.signs import FACE_NAMES
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place

_NAME = "okey_check"
_TAKES_NO_DMS = (50007, 50278)


class Trials:
    def __init__(self, request: Request, guild: discord.Guild, table: Screen) -> None:
        self._request, self._guild, self._table = request, guild, table
        self._t, self._chat, self._client = request.t, request.chat, request.interaction.client
        self._note = Screen(request.public_t("This is a test, and is deleted in a moment."))

    def _lacks(self, finding: Finding, *permissions: str, is_optional: bool = False) -> None:
        names = ", ".join(map(self._t, permissions))
        finding.advise(self._t("For this, give me: {permissions}.", permissions=names), is_optional)

    async def _spend(self) -> None:
        await self._chat.budget.spend(urgent=False)

    async def _write(self, id: int, screen: Screen, edits: bool = True) -> None:
        channel = self._chat.channel(id)
        message = await channel.post(lambda: screen, secrets.token_hex(10))
        assert message
        try:
            if edits:
                await channel.edit(message, lambda: screen)
        finally:
            await channel.delete(message)

    async def channel(self, finding: Finding) -> None:
        if missing := missing_permissions(self._request):
            self._lacks(finding, *missing)
            return
        async with finding.step("a plain message"):
            await self._write(self._request.channel, self._note, edits=False)
        async with finding.step("a table"):
            await self._write(self._request.channel, self._table)

    async def files(self, finding: Finding) -> None:
        if not self._request.can_attach:
            self._lacks(finding, N_("Attach Files"))
            return
        download = self._note._replace(file=Attachment(f"{_NAME}.csv", b"okey\r\n"))
        async with finding.step("a download"):
            sent = await self._request.interaction.followup.send(**download.to_send(), ephemeral=True, wait=True)
            await sent.delete()

    async def look_ups(self, finding: Finding) -> None:
        async with finding.step("a member"):
            await self._spend()
            await self._guild.fetch_member(self._request.interaction.user.id)
        if not missing_permissions(self._request):
            async with finding.step("a channel"):
                await self._spend()
                await self._guild.fetch_channel(self._request.channel)
        async with finding.step("the commands"):
            await self._spend()
            await registered(self._client)

    async def emoji(self, finding: Finding) -> None:
        async with finding.step("listing and uploading"):
            await self._spend()
            listed = {emoji.name: emoji for emoji in await self._client.fetch_application_emojis()}
            if missing := len(set(FACE_NAMES) - set(listed)):
                advice = N_("Not uploaded yet: {count}. Signs serve meanwhile. Check again in a few minutes.")
                finding.advise(self._t(advice, count=missing))
            await self._spend()
            image = draw_face(next(iter(FACE_NAMES)))
            own = listed.get(_NAME) or await self._client.create_application_emoji(name=_NAME, image=image)
            await own.delete()

    async def thread(self, finding: Finding, private: bool = False) -> None:
        try:
            place = await self._chat.threads.make(self._request.place, _NAME, private=private)
        except Refused as refused:
            if refused.refusal.why in (Why.THREAD_REFUSED, Why.THREAD_IS_LATE) and refused.__context__:
                finding.refuse("making it", refused.__context__)
            else:
                finding.advise(explain(self._t, refused.refusal))
            return
        http, admin = self._client.http, self._request.interaction.user.id
        try:
            async with finding.step("a table"):
                await self._write(place.channel, self._table)
            async with finding.step("adding a member"):
                await self._spend()
                await http.add_user_to_thread(place.channel, admin)
                await http.get_thread_member(place.channel, admin)
            if private:
                async with finding.step("closing it to others"):
                    await self._spend()
                    await http.edit_channel(place.channel, invitable=False)
            async with finding.step("archiving"):
                await self._spend()
                await http.edit_channel(place.channel, archived=True)
        finally:
            async with finding.step("deleting it"):
                await self._delete_thread(finding, place)

    async def private_thread(self, finding: Finding) -> None:
        await self.thread(finding, private=True)

    async def _delete_thread(self, finding: Finding, place: Place) -> None:
        assert place.parent
        parent = self._guild.get_channel(place.parent)
        if parent and parent.permissions_for(self._guild.me).manage_threads:
            await self._spend()
            await self._client.http.delete_channel(place.channel)
            await self._chat.store.threads.forget(place.channel)
        else:
            finding.notes.append(self._t("Its empty thread is archived. Deleting it takes Manage Threads."))
        if isinstance(parent, discord.TextChannel):
            with suppress(*DISCORD_FAULTS):
                await self._delete_announcement(parent, place.channel)

    async def _delete_announcement(self, parent: discord.TextChannel, thread: int) -> None:
        """Discord's own line about a new thread. It usually has the thread's id."""
        found = [thread]
        if parent.permissions_for(self._guild.me).read_message_history:
            since = [message async for message in parent.history(after=discord.Object(thread - 1), limit=10)]
            announcements = (message for message in since if message.type is discord.MessageType.thread_created)
            found = [line.id for line in announcements if line.author == self._guild.me and line.content == _NAME]
        for id in found:
            await self._chat.channel(parent.id).delete(id)

    async def direct_message(self, finding: Finding) -> None:
        async with finding.step("to the admin"):
            try:
                await self._spend()
                await self._write((await self._request.interaction.user.create_dm()).id, self._note, edits=False)
            except discord.HTTPException as fault:
                if code_of(fault) not in _TAKES_NO_DMS:
                    raise
                finding.advise(self._t("To try this, allow direct messages from this server."), is_optional=True)

    async def role(self, finding: Finding) -> None:
        """It has no permissions, and goes to the bot itself."""
        guild, http = self._guild, self._client.http
        if not guild.me.guild_permissions.manage_roles:
            self._lacks(finding, N_("Manage Roles"), is_optional=True)
            return
        async with finding.step("making, giving and taking it"):
            await self._spend()
            role = await guild.create_role(
                name=_NAME, permissions=discord.Permissions.none(), colour=discord.Colour.gold(), reason=_NAME
            )
            try:
                await http.add_role(guild.id, guild.me.id, role.id, reason=_NAME)
                await http.remove_role(guild.id, guild.me.id, role.id, reason=_NAME)
            finally:
                await role.delete(reason=_NAME)

    async def event(self, finding: Finding) -> None:
        guild, start = self._guild, discord.utils.utcnow() + timedelta(days=1)
        if not (guild.me.guild_permissions.create_events or guild.me.guild_permissions.manage_events):
            self._lacks(finding, N_("Create Events"), is_optional=True)
            return
        async with finding.step("listing, making and deleting"):
            await self._spend()
            await guild.fetch_scheduled_events(with_counts=False)
            made = await guild.create_scheduled_event(
                name=_NAME,
                description=self._note.text,
                start_time=start,
                end_time=start + timedelta(hours=1),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=f"https://discord.com/channels/{guild.id}",
            )
            await self._client.http.delete_scheduled_event(guild.id, made.id)
