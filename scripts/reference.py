"""Rewrite the generated tables in the docs, from the declarations: `python -m scripts.reference`."""

import re
from pathlib import Path

from discord import app_commands

from bot.text.games import WORDINGS
from bot.text.i18n import translator
from bot.text.options import GAME_OPTIONS, SERVER_OPTIONS, Option
from cogs.admin import Admin
from cogs.league import League
from cogs.table import Table
from cogs.tournament import Tournament
from cogs.turn import Turn
from okey.games import preset_rules

DOCS = Path(__file__).parents[1] / "docs"
t = translator("en")


def _table(head: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ("---",) * len(head), *rows))


def _options(options: list[Option]) -> str:
    rows = [(f"`{o.name}`", o.meaning(t), f"`{o.typed(o.field.default)}`", o.allowed(t)) for o in options]
    return _table(("Option", "Meaning", "Default", "Allowed"), rows)


def _presets() -> str:
    rows = []
    for wording in WORDINGS.values():
        for name, preset in wording.presets.items():
            changes = ", ".join(f"`{key}` {str(value).lower()}" for key, value in preset_rules(name).changes().items())
            rows.append((f"`{name}`", preset.title, changes or "nothing", str(preset.minutes)))
    return _table(("Preset", "Shown as", "Differs from its game's defaults in", "Minutes, roughly"), rows)


def _commands(*cogs: type) -> str:
    rows = []
    for cog in cogs:
        for command in cog().walk_app_commands():
            if isinstance(command, app_commands.Command):
                arguments = [p.name if p.required else f"[{p.name}]" for p in command.parameters]
                rows.append((f"`/{' '.join([command.qualified_name, *arguments])}`", command.description))
    return _table(("Command", "Does"), rows)


def regenerated(page: str) -> str:
    """A page with each `<!-- generated: NAME -->` block filled in."""
    tables = {
        "server options": _options(SERVER_OPTIONS),
        "presets": _presets(),
        "playing commands": _commands(Turn, Table),
        "league commands": _commands(League),
        "tournament commands": _commands(Tournament),
        "admin commands": _commands(Admin),
    } | {f"{game} options": _options(options) for game, options in GAME_OPTIONS.items()}
    block = re.compile(r"(<!-- generated: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)
    return block.sub(lambda found: f"{found[1]}{tables[found[2]]}\n{found[3]}", page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(regenerated(path.read_text("utf-8")), "utf-8")
