"""/daily: one rack a day, the same for the whole server."""

from discord import app_commands
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.daily import play as daily
from bot.chat.daily import play_101
from bot.text.i18n import N_
from cogs.arguments import GameName


class Daily(commands.Cog):
    @app_commands.command(description=N_("Play today's rack: two minutes alone, the same tiles for everyone"))
    @app_commands.describe(game=N_("101 is a puzzle: find the best opening, or the finish"))
    async def daily(self, interaction: Interaction, game: GameName | None = None) -> None:
        await answer(interaction, play_101.show if game == "101" else daily.show)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Daily())
