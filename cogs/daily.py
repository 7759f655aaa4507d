"""/daily: one rack a day, the same for the whole server."""

from discord import app_commands
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.daily import play as daily
from bot.text.i18n import N_


class Daily(commands.Cog):
    @app_commands.command(description=N_("Play today's rack: two minutes alone, the same tiles for everyone"))
    async def daily(self, interaction: Interaction) -> None:
        await answer(interaction, daily.show)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Daily())
