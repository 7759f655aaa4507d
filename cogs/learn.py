"""/learn: the lessons, anywhere."""

from discord import app_commands
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.learn import menu
from bot.text.i18n import N_


class Learn(commands.Cog):
    @app_commands.command(description=N_("Learn Okey by playing, in ten minutes"))
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def learn(self, interaction: Interaction) -> None:
        await answer(interaction, menu.learn)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Learn())
