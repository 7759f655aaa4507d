"""/tournament: several rounds, with one winner. The moderators' actions check for themselves."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.tournament import entrants, organising
from bot.text.i18n import N_
from cogs.arguments import PRESET_CHOICES
from okey.tournament.entry import Plan
from okey.tournament.state import Repeat


class Tournament(commands.GroupCog, group_name="tournament", group_description=N_("Play an Okey tournament")):
    @app_commands.command(description=N_("Open a tournament's sign-up in this channel"))
    @app_commands.describe(
        name=N_("What it is called"),
        preset=N_("The rules to play by"),
        rounds=N_("How many rounds, before any final"),
        hands=N_("Hands in a round. Each has ten minutes"),
        starts=N_("When it starts by itself, such as 21:00 or friday 8pm"),
        final=N_("Whether the top four play once more. By default they do from eight people"),
        duplicate=N_("Whether every table gets the same deals"),
        repeat=N_("Open the next sign-up by itself, every week or month"),
        real_tiles=N_("Whether it is played on real tiles, with a score pad for each table"),
    )
    @app_commands.choices(preset=PRESET_CHOICES)
    async def create(
        self,
        interaction: Interaction,
        name: Range[str, 1, 60],
        preset: str | None = None,
        rounds: Range[int, 1, 9] = 3,
        hands: Range[int, 1, 11] = 3,
        starts: Range[str, 1, 100] | None = None,
        final: bool | None = None,
        duplicate: bool = False,
        repeat: Repeat | None = None,
        real_tiles: bool = False,
    ) -> None:
        plan = Plan(name, preset, rounds, hands, None, final, duplicate, repeat, real_tiles)
        await answer(interaction, organising.create, plan, starts)

    @app_commands.command(description=N_("Start this channel's tournament now"))
    async def start(self, interaction: Interaction) -> None:
        await answer(interaction, organising.start)

    @app_commands.command(description=N_("Call off this channel's tournament"))
    async def cancel(self, interaction: Interaction) -> None:
        await answer(interaction, organising.cancel)

    @app_commands.command(description=N_("Take someone out of this channel's tournament"))
    @app_commands.describe(player=N_("The player"))
    async def remove(self, interaction: Interaction, player: discord.User) -> None:
        await answer(interaction, organising.remove, player)

    @app_commands.command(description=N_("Enter the tournament, or come back to it"))
    @app_commands.describe(partner=N_("Your partner, if it is played in pairs"))
    async def join(self, interaction: Interaction, partner: discord.User | None = None) -> None:
        await answer(interaction, entrants.join, None, partner)

    @app_commands.command(description=N_("Leave the tournament"))
    async def leave(self, interaction: Interaction) -> None:
        await answer(interaction, entrants.leave)

    @app_commands.command(description=N_("See the standings of the latest tournament"))
    async def standings(self, interaction: Interaction) -> None:
        await answer(interaction, entrants.standings)

    @app_commands.command(description=N_("Get the latest tournament's standings as a CSV file"))
    @app_commands.describe(separator=N_("Excel expects semicolons in many European countries"))
    async def export(self, interaction: Interaction, separator: Literal["comma", "semicolon"] = "comma") -> None:
        await answer(interaction, entrants.export, None, ";" if separator == "semicolon" else ",")


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Tournament())
