"""/yazboz: the score pad for real tiles."""

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.pad import finishing, starting, writing
from bot.text.i18n import N_
from cogs.arguments import PRESET_CHOICES
from okey.pad.state import MOST_HANDS


class Yazboz(commands.GroupCog, group_name="yazboz", group_description=N_("Keep the score of a match on real tiles")):
    @app_commands.command(description=N_("Open a score pad for two to four people"))
    @app_commands.describe(
        preset=N_("The rules to play by"),
        players=N_("Everyone who plays, you too: mentions or plain names, with commas"),
        hands=N_("Hands in a match"),
        partners=N_("The first and third play against the second and fourth"),
    )
    @app_commands.choices(preset=PRESET_CHOICES)
    async def start(
        self,
        interaction: Interaction,
        preset: str | None = None,
        players: Range[str, 1, 200] | None = None,
        hands: Range[int, 1, 50] | None = None,
        partners: bool = False,
    ) -> None:
        await answer(interaction, starting.start, preset, players, hands, partners)

    @app_commands.command(description=N_("Enter a hand on your pad, or correct one"))
    @app_commands.describe(number=N_("The hand to correct. Leave it out to enter the next"))
    async def hand(self, interaction: Interaction, number: Range[int, 1, MOST_HANDS] | None = None) -> None:
        await answer(interaction, writing.hand, number)

    @app_commands.command(description=N_("Take a hand off your pad"))
    @app_commands.describe(number=N_("The hand to undo. Leave it out for the last"))
    async def undo(self, interaction: Interaction, number: Range[int, 1, MOST_HANDS] | None = None) -> None:
        await answer(interaction, writing.ask_to_undo, number)

    @app_commands.command(description=N_("Finish your pad, and keep its result"))
    async def finish(self, interaction: Interaction) -> None:
        await answer(interaction, finishing.ask_to_finish)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Yazboz())
