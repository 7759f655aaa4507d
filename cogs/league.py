"""/league: points that last from one evening to the next."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.history import matches
from bot.chat.league import standings as league
from bot.text.i18n import N_
from cogs.arguments import GAME, MATCH, GameName, Number

_SEASON = N_("A season's number, or all")


class League(commands.GroupCog, group_name="league", group_description=N_("This server's Okey league")):
    @app_commands.command(description=N_("See the standings"))
    @app_commands.describe(season=_SEASON, game=GAME, page=N_("The page to show"))
    async def standings(
        self, interaction: Interaction, season: str | None = None, game: GameName | None = None, page: Number = 1
    ) -> None:
        await answer(interaction, league.standings, season, game, page)

    @app_commands.command(description=N_("See a player's record"))
    @app_commands.describe(player=N_("The player"), game=GAME)
    async def profile(
        self, interaction: Interaction, player: discord.User | None = None, game: GameName | None = None
    ) -> None:
        await answer(interaction, league.profile, player, game)

    @app_commands.command(description=N_("See recent matches and their hands"))
    @app_commands.describe(match=MATCH)
    async def history(self, interaction: Interaction, match: Number | None = None) -> None:
        if match is None:
            await answer(interaction, matches.history)
        else:
            await answer(interaction, matches.hands, str(match))

    @app_commands.command(description=N_("Get the standings as a CSV file"))
    @app_commands.describe(season=_SEASON, separator=N_("Excel expects semicolons in many European countries"))
    async def export(
        self, interaction: Interaction, season: str | None = None, separator: Literal["comma", "semicolon"] = "comma"
    ) -> None:
        await answer(interaction, league.export, season, "," if separator == "comma" else ";")


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(League())
