"""/challenge and /weekly: the same deals for everyone, played whenever each likes."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.challenge import offers, play
from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.text.i18n import N_
from cogs.arguments import PRESET_CHOICES
from okey.challenge.terms import MOST_DEALS


class Challenge(commands.GroupCog, group_name="challenge", group_description=N_("Play the same deals as your friends")):
    @app_commands.command(description=N_("Offer the same deals to a friend, or to everyone here"))
    @app_commands.describe(
        opponent=N_("Leave it out to challenge everyone here"),
        preset=N_("The rules to play by"),
        hands=N_("How many deals. Five, unless you say"),
    )
    @app_commands.choices(preset=PRESET_CHOICES)
    async def create(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        preset: str | None = None,
        hands: Range[int, 1, MOST_DEALS] | None = None,
    ) -> None:
        await answer(interaction, offers.create, opponent, preset, hands)

    @app_commands.command(description=N_("Play the next deal of your next challenge"))
    async def play(self, interaction: Interaction) -> None:
        await answer(interaction, play.play_next)

    @app_commands.command(description=N_("See your challenges, and the open ones"))
    async def list(self, interaction: Interaction) -> None:
        await answer(interaction, offers.show_list)


class Weekly(commands.Cog):
    @app_commands.command(description=N_("Play this week's eight deals, and see the ladder"))
    async def weekly(self, interaction: Interaction) -> None:
        await answer(interaction, play.weekly)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Challenge())
    await bot.add_cog(Weekly())
