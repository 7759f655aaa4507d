"""The private names of discord.py and aiosqlite stay in one module each, and are checked against one version."""

import re
from importlib.metadata import version
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ALLOWED = {"bot/chat/messages/discord_internals.py", "data/engine/sqlite/database.py"}
PRIVATE = re.compile(
    r"(?<!self)(?<!cls)(?<!super\(\))\._(?!replace|fields|asdict|make|exit\(|_)[a-z]|from discord\.(http|webhook)"
)


@pytest.mark.parametrize(("library", "checked"), [("discord.py", "2.7."), ("aiosqlite", "0.22.")])
def test_the_library_is_the_one_whose_private_names_were_checked(library, checked):
    assert version(library).startswith(checked), f"check the private names in {ALLOWED}, then change this test"


def test_no_other_module_uses_a_private_name():
    sources = [path for folder in ("bot", "cogs", "data") for path in (ROOT / folder).rglob("*.py")]
    using = {path.relative_to(ROOT).as_posix() for path in sources if PRIVATE.search(path.read_text("utf-8"))}
    # The demo drives the simulated Discord, which is no part of a hosted bot.
    assert {path for path in using if not path.startswith("bot/demo/")} == ALLOWED
