"""/okey-mod: keeping order at the tables. It has no default permission, which would hide it from `moderator_role`."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.league import pairs
from bot.chat.moderation import bans
from bot.chat.moderation import tables as moderation
from bot.text.i18n import N_

Reason = Range[str, 1, 100]
_PLAYER, _REASON = N_("The player"), N_("Why. They are told, and it goes in the admins' log")


class Moderation(commands.GroupCog, group_name="okey-mod", group_description=N_("Moderate Okey in this server")):
    @app_commands.command(description=N_("Put someone out of this channel's table"))
    @app_commands.describe(player=_PLAYER, reason=_REASON)
    async def kick(self, interaction: Interaction, player: discord.User, reason: Reason | None = None) -> None:
        await answer(interaction, moderation.kick, player, reason or "")

    @app_commands.command(description=N_("Ban someone from playing Okey in this server"))
    @app_commands.describe(player=_PLAYER, reason=_REASON, days=N_("For how many days, if not for good"))
    async def ban(
        self, interaction: Interaction, player: discord.User, reason: Reason, days: Range[int, 1, 3650] | None = None
    ) -> None:
        await answer(interaction, bans.ban, player, reason, days)

    @app_commands.command(description=N_("Lift someone's ban"))
    @app_commands.describe(player=_PLAYER)
    async def unban(self, interaction: Interaction, player: discord.User) -> None:
        await answer(interaction, bans.unban, player)

    @app_commands.command(name="bans", description=N_("See who is banned"))
    async def show_bans(self, interaction: Interaction) -> None:
        await answer(interaction, bans.show_bans)

    @app_commands.command(description=N_("See the season's most one-sided pairs"))
    async def pairs(self, interaction: Interaction) -> None:
        await answer(interaction, pairs.show_pairs)

    @app_commands.command(description=N_("Close a table at once"))
    @app_commands.describe(
        channel=N_("The table's channel, if it is not this one"), reason=N_("Why. It is posted in the table's channel")
    )
    async def end(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread | None = None,
        reason: Reason | None = None,
    ) -> None:
        await answer(interaction, moderation.end_table, channel.id if channel else None, reason or "")


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Moderation())
