"""/calls: finding people to play with."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.calls import answering, free, settings
from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.text.i18n import N_
from cogs.arguments import GameName


class Calls(commands.GroupCog, group_name="calls", group_description=N_("Find people to play with")):
    @app_commands.command(description=N_("Count me in: open a table when enough people are free"))
    @app_commands.describe(
        until=N_("Such as 23:00 or 3 hours. Two hours, unless you say"), game=N_("Leave it out for any game")
    )
    async def free(
        self, interaction: Interaction, until: Range[str, 1, 100] | None = None, game: GameName | None = None
    ) -> None:
        await answer(interaction, free.free, until, game)

    @app_commands.command(description=N_("Count me out"))
    async def busy(self, interaction: Interaction) -> None:
        await answer(interaction, answering.busy)

    @app_commands.command(description=N_("Choose when and how you may be called to a table"))
    async def settings(self, interaction: Interaction) -> None:
        await answer(interaction, settings.show)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Calls())
