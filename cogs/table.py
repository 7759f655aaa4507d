"""/okey: a table, and what a player does at it."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.core.answer import answer
from bot.chat.core.request import Interaction
from bot.chat.graphical import link as web_link
from bot.chat.help import help as help_screens
from bot.chat.history import review as reviews
from bot.chat.lobby import leaving, open_tables, seating
from bot.chat.play import looking, moves, typed_moves
from bot.chat.privacy import personal
from bot.text.i18n import N_
from cogs.arguments import HAND, LANGUAGE_CHOICES, MATCH, PRESET_CHOICES, Number
from okey.game import Level
from okey.moves import Pass, Return, Show

_GROUPS = N_("Groups with commas between them, such as R7 R8 R9, K10 B10 okey. Leave out for the best")
_GROUP = N_("The group's number on the table")


class Table(commands.GroupCog, group_name="okey", group_description=N_("Play Okey")):
    @app_commands.command(description=N_("Take a seat at this channel's table, opening one if there is none"))
    @app_commands.describe(preset=N_("The rules to play by"))
    @app_commands.choices(preset=PRESET_CHOICES)
    async def join(self, interaction: Interaction, preset: str | None = None) -> None:
        await answer(interaction, seating.join, preset)

    @app_commands.command(description=N_("Start the match. Computer players fill the empty seats"))
    @app_commands.describe(computers=N_("How many computer players"), level=N_("How well they play"))
    async def start(
        self, interaction: Interaction, computers: Range[int, 0, 3] | None = None, level: Level | None = None
    ) -> None:
        await answer(interaction, seating.start, None, computers, level)

    @app_commands.command(description=N_("Add a word of your own to the shuffle, in the lobby"))
    @app_commands.describe(word=N_("Any word"))
    async def cut(self, interaction: Interaction, word: str) -> None:
        await answer(interaction, seating.cut, word)

    @app_commands.command(description=N_("Leave the table"))
    async def leave(self, interaction: Interaction) -> None:
        await answer(interaction, leaving.leave)

    @app_commands.command(description=N_("Vote to end the match"))
    async def end(self, interaction: Interaction) -> None:
        await answer(interaction, leaving.vote)

    @app_commands.command(description=N_("See your rack"))
    async def rack(self, interaction: Interaction) -> None:
        await answer(interaction, looking.rack)

    @app_commands.command(description=N_("Bring the table back to the bottom of the channel"))
    async def table(self, interaction: Interaction) -> None:
        await answer(interaction, looking.table_again)

    @app_commands.command(description=N_("List this server's open tables and free seats"))
    async def tables(self, interaction: Interaction) -> None:
        await answer(interaction, open_tables.list_tables)

    @app_commands.command(description=N_("Get a private link to the graphical table, to play or to watch"))
    async def web(self, interaction: Interaction) -> None:
        await answer(interaction, web_link.link)

    @app_commands.command(description=N_("Get advice on your move"))
    async def hint(self, interaction: Interaction) -> None:
        await answer(interaction, looking.hint)

    @app_commands.command(description=N_("Show the indicator's twin on your first turn (gösterge)"))
    async def show(self, interaction: Interaction) -> None:
        await answer(interaction, moves.make, Show())

    @app_commands.command(name="pass", description=N_("Decline the last discard when the stock is empty"))
    async def pass_(self, interaction: Interaction) -> None:
        await answer(interaction, moves.make, Pass(), sure=True)

    @app_commands.command(description=N_("101: open with melds or pairs"))
    @app_commands.describe(groups=_GROUPS)
    async def open(self, interaction: Interaction, groups: str | None = None) -> None:
        await answer(interaction, typed_moves.open_with, groups)

    @app_commands.command(description=N_("101: lay more groups after opening"))
    @app_commands.describe(groups=_GROUPS)
    async def lay(self, interaction: Interaction, groups: str | None = None) -> None:
        await answer(interaction, typed_moves.lay, groups)

    @app_commands.command(description=N_("101: add tiles to a group on the table"))
    @app_commands.describe(
        tiles=N_("The tiles, in any order"),
        group=_GROUP,
        end=N_("Where an okey goes if it fits both ends"),
    )
    @app_commands.autocomplete(tiles=typed_moves.suggest_tiles)
    async def add(
        self, interaction: Interaction, tiles: str, group: Number, end: Literal["high", "low"] = "high"
    ) -> None:
        await answer(interaction, typed_moves.add, tiles, group, end == "low")

    @app_commands.command(description=N_("101: swap a tile for the okey that stands for it"))
    @app_commands.describe(tile=N_("A tile on your rack"), group=_GROUP)
    @app_commands.autocomplete(tile=typed_moves.suggest_tiles)
    async def swap(self, interaction: Interaction, tile: str, group: Number) -> None:
        await answer(interaction, typed_moves.swap, tile, group)

    @app_commands.command(name="return", description=N_("101: put back a taken tile that you cannot use"))
    async def return_(self, interaction: Interaction) -> None:
        await answer(interaction, moves.make, Return())

    @app_commands.command(description=N_("See the rules that this table or server plays by"))
    async def rules(self, interaction: Interaction) -> None:
        await answer(interaction, help_screens.show_rules)

    @app_commands.command(description=N_("The rules in short, and the lessons"))
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, help_screens.show_help)

    @app_commands.command(description=N_("Choose the language of your private messages"))
    @app_commands.describe(language=N_("Language"))
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: Interaction, language: str | None = None) -> None:
        await answer(interaction, personal.language, language)

    @app_commands.command(description=N_("Look back on a finished hand, with all racks and the coach's advice"))
    @app_commands.describe(match=MATCH, hand=HAND)
    async def review(self, interaction: Interaction, match: Number | None = None, hand: Number | None = None) -> None:
        await answer(interaction, reviews.review, match, hand)

    @app_commands.command(description=N_("Get a finished hand's record, to check the deal"))
    @app_commands.describe(match=MATCH, hand=HAND)
    async def record(self, interaction: Interaction, match: Number | None = None, hand: Number | None = None) -> None:
        await answer(interaction, reviews.record, match, hand)

    @app_commands.command(name="forget-me", description=N_("Remove yourself from this server's stored data"))
    async def forget_me(self, interaction: Interaction) -> None:
        await answer(interaction, personal.ask_to_forget)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Table())
