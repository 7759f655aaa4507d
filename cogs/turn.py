"""The commands of a turn. They are top-level, so that they are quick to type."""

from discord import app_commands
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.play import moves, typed_moves
from bot.text.i18n import N_
from okey.moves import Discard, Draw, Take
from okey.plans import Plan


class Turn(commands.Cog):
    @app_commands.command(description=N_("Draw a tile from the stock"))
    async def draw(self, interaction: Interaction) -> None:
        await answer(interaction, moves.make, Draw())

    @app_commands.command(description=N_("Take the previous player's discard"))
    async def take(self, interaction: Interaction) -> None:
        await answer(interaction, moves.make, Take())

    @app_commands.command(description=N_("Discard a tile and end your turn"))
    @app_commands.describe(tile=N_("A tile on your rack"))
    @app_commands.autocomplete(tile=typed_moves.suggest_tiles)
    async def discard(self, interaction: Interaction, tile: str) -> None:
        await answer(interaction, typed_moves.with_tile, tile, Discard)

    @app_commands.command(description=N_("Win the hand"))
    @app_commands.describe(tile=N_("The tile to put in the centre. Leave out for the best finish"))
    @app_commands.autocomplete(tile=typed_moves.suggest_tiles)
    async def declare(self, interaction: Interaction, tile: str | None = None) -> None:
        if tile is None:
            await answer(interaction, moves.play, Plan.DECLARE)
        else:
            await answer(interaction, typed_moves.declare, tile)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Turn())
