"""/okey-admin: a server's rules and league. Each action checks the permission again."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.check.check import check
from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.imports import importing
from bot.chat.league import adjusting, boards, linking, seasons, voiding
from bot.chat.moderation import admin_log as admin
from bot.chat.moderation import tables
from bot.chat.settings import options as admin_options
from bot.chat.settings import suggestions as option_suggestions
from bot.chat.tournament.voiding import correct_tournament
from bot.text.i18n import N_
from cogs.arguments import GAME, HAND, LANGUAGE_CHOICES, MATCH, GameName, Number

Reason = Range[str, 1, 100]
_OPTION, _REASON = N_("The option's name"), N_("Why, for the admins' log")


@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="okey-admin", group_description=N_("Set up Okey in this server")):
    @app_commands.command(description=N_("Switch the server to a preset"))
    @app_commands.describe(name=N_("The rules to play by"))
    @app_commands.autocomplete(name=option_suggestions.suggest_presets)
    async def preset(self, interaction: Interaction, name: str) -> None:
        await answer(interaction, admin_options.use_preset, name)

    @app_commands.command(description=N_("Change one option"))
    @app_commands.describe(option=_OPTION, value=N_("Its new value"))
    @app_commands.autocomplete(option=option_suggestions.suggest_options, value=option_suggestions.suggest_values)
    async def set(self, interaction: Interaction, option: str, value: str) -> None:
        await answer(interaction, admin_options.set_option, option, value)

    @app_commands.command(description=N_("See every option, and change them with menus"))
    async def show(self, interaction: Interaction) -> None:
        await answer(interaction, admin_options.show)

    @app_commands.command(description=N_("Put one option, or all of them, back to the default"))
    @app_commands.describe(option=_OPTION)
    @app_commands.autocomplete(option=option_suggestions.suggest_options)
    async def reset(self, interaction: Interaction, option: str | None = None) -> None:
        await answer(interaction, admin_options.reset, option)

    @app_commands.command(description=N_("Choose the channels that may hold tables"))
    @app_commands.describe(channels=N_("Channels such as #okey, or all"))
    async def channels(self, interaction: Interaction, channels: str | None = None) -> None:
        await answer(interaction, admin_options.channels, channels)

    @app_commands.command(description=N_("Choose the language of public messages"))
    @app_commands.describe(language=N_("Language"))
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: Interaction, language: str) -> None:
        await answer(interaction, admin_options.set_option, "language", language)

    @app_commands.command(description=N_("Close the season, announce its podium and open the next"))
    async def season(self, interaction: Interaction) -> None:
        await answer(interaction, seasons.close_season)

    @app_commands.command(description=N_("Post standings here that keep themselves up to date"))
    @app_commands.describe(game=GAME)
    async def board(self, interaction: Interaction, game: GameName | None = None) -> None:
        await answer(interaction, boards.post_board, game)

    @app_commands.command(description=N_("Give or take league points"))
    @app_commands.describe(
        player=N_("The player"), points=N_("Negative to take points away"), reason=_REASON, game=GAME
    )
    async def adjust(
        self,
        interaction: Interaction,
        player: discord.User,
        points: Range[int, -1_000_000, 1_000_000],
        reason: Reason,
        game: GameName | None = None,
    ) -> None:
        await answer(interaction, adjusting.adjust, player, points, reason, game)

    @app_commands.command(description=N_("Take a match, or one of its hands, out of the league"))
    @app_commands.describe(match=MATCH, reason=_REASON, hand=HAND)
    async def void(self, interaction: Interaction, match: Number, reason: Reason, hand: Number | None = None) -> None:
        await answer(interaction, voiding.void, match, hand, reason, correct_tournament)

    @app_commands.command(description=N_("Close a table at once"))
    @app_commands.describe(channel=N_("The table's channel, if it is not this one"))
    async def end(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread | None = None,
    ) -> None:
        await answer(interaction, tables.end_as_admin, channel.id if channel else None)

    @app_commands.command(name="import", description=N_("Bring in past results from a spreadsheet, after a preview"))
    @app_commands.describe(file=N_("A .csv, .xlsx or .ods file"), game=GAME)
    async def import_(self, interaction: Interaction, file: discord.Attachment, game: GameName | None = None) -> None:
        await answer(interaction, importing.offer, file, game)

    @app_commands.command(description=N_("Give the results of someone who is known only by name to a member"))
    @app_commands.describe(name=N_("The name on the score pad or in the spreadsheet"), player=N_("The player"))
    @app_commands.autocomplete(name=linking.suggest_names)
    async def link(self, interaction: Interaction, name: Range[str, 1, 100], player: discord.User) -> None:
        await answer(interaction, linking.ask_to_link, name, player)

    @app_commands.command(description=N_("See who changed what"))
    async def log(self, interaction: Interaction) -> None:
        await answer(interaction, admin.show_log)

    @app_commands.command(description=N_("Try every kind of message here, and report what fails"))
    async def check(self, interaction: Interaction) -> None:
        await answer(interaction, check)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Admin())
