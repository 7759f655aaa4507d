"""Rewrite the generated tables in the docs, from the declarations: `python -m scripts.reference`."""

import importlib
import inspect
import pkgutil
import re
from pathlib import Path

from discord import app_commands
from discord.ext import commands

import cogs
from bot.text.games import WORDINGS
from bot.text.i18n import translator
from bot.text.options import GAME_OPTIONS, SERVER_OPTIONS, Option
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


def _commands() -> str:
    rows = []
    for found in pkgutil.iter_modules(cogs.__path__, "cogs."):
        for _, cog in inspect.getmembers(importlib.import_module(found.name), inspect.isclass):
            if issubclass(cog, commands.Cog) and cog.__module__ == found.name:
                for command in cog.__new__(cog).walk_app_commands():
                    if isinstance(command, app_commands.Command):
                        arguments = [p.name if p.required else f"[{p.name}]" for p in command.parameters]
                        rows.append((command.qualified_name.split(), arguments, command.description))
    rows.sort(key=lambda row: (len(row[0]) > 1, row[0][0]))
    return _table(("Command", "Does"), [(f"`/{' '.join(name + rest)}`", does) for name, rest, does in rows])


def regenerated(page: str) -> str:
    """A page with each `<!-- generated: NAME -->` block filled in."""
    tables = {
        "server options": _options(SERVER_OPTIONS),
        "presets": _presets(),
        "commands": _commands(),
    } | {f"{game} options": _options(options) for game, options in GAME_OPTIONS.items()}
    block = re.compile(r"(<!-- generated: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)
    return block.sub(lambda found: f"{found[1]}{tables[found[2]]}\n{found[3]}", page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_text(regenerated(path.read_text("utf-8")), "utf-8")
