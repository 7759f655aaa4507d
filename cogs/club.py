"""/club: the server's pages."""

from discord import app_commands
from discord.ext import commands

from bot.chat.club.link import link
from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.text.i18n import N_


class Club(commands.Cog):
    @app_commands.command(description=N_("Open this server's pages: standings, profiles, tournaments and replays"))
    async def club(self, interaction: Interaction) -> None:
        await answer(interaction, link)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Club())
