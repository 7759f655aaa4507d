"""/solo: a private table against computer players, anywhere."""

from discord import app_commands
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.solo import play
from bot.text.i18n import N_
from cogs.arguments import PRESET_CHOICES
from okey.game import Level


class Solo(commands.Cog):
    @app_commands.command(description=N_("Play computer players in private, or carry on where you left off"))
    @app_commands.describe(preset=N_("The rules to play by"), level=N_("How well they play"))
    @app_commands.choices(preset=PRESET_CHOICES)
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def solo(self, interaction: Interaction, preset: str | None = None, level: Level | None = None) -> None:
        await answer(interaction, play.solo, preset, level)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Solo())
