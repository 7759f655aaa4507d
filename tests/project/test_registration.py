"""Forgetting a step of adding a feature fails one of these."""

import ast
import pkgutil
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import app, features
from data.engine.sqlite.opening import prepare

ROOT = Path(__file__).parents[2]
NAMES_A_PERSON = re.compile(r"(player|user|rival|actor|subject|member|author|owner)(_id)?$")
OF_NO_SERVER = {"servers", "facts", "sqlite_sequence"}


def modules(package):
    return {f"{package.__name__}.{found.name}" for found in pkgutil.iter_modules(package.__path__)}


def test_every_feature_is_listed_in_the_app():
    assert modules(features) - {"bot.features.parts"} == {feature.__name__ for feature in app.FEATURES}


WITH_COMMANDS = {f"cogs.{path.stem}" for path in (ROOT / "cogs").glob("*.py") if "Cog" in path.read_text("utf-8")}


async def test_every_cog_is_loaded(world):
    assert set(world.bot.extensions) == WITH_COMMANDS


async def test_every_control_is_routed(world):
    marked = {
        ast.unparse(call.args[0]).strip("'")
        for folder in ("bot", "cogs")
        for path in (ROOT / folder).rglob("*.py")
        if "control(" in (source := path.read_text("utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "control" and isinstance(call.args[0], ast.Constant)
    }
    assert "forget" in marked and marked - set(world.bot.chat.controls) == set()


@pytest.fixture
def schema(tmp_path):
    prepare(path := tmp_path / "schema.sqlite3")
    with closing(sqlite3.connect(path)) as connection:
        yield connection


def columns(schema):
    return {
        table: [row[1] for row in schema.execute(f"PRAGMA table_info({table})")]
        for (table,) in schema.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    }


def parents(schema, table):
    """Each table that it refers to, with what a deletion there does."""
    return {(row[2], row[6]) for row in schema.execute(f"PRAGMA foreign_key_list({table})")}


async def test_every_table_that_names_a_person_says_what_forget_me_does_to_it(world, schema):
    erased, kept, tables = set(world.bot.store.players.erased_tables), set(world.bot.parts.kept_tables), columns(schema)
    personal = {
        table
        for table, names in tables.items()
        if any(map(NAMES_A_PERSON.search, names)) or "players" in dict(parents(schema, table))
    }
    assert personal - erased - kept == set(), "call parts.forget_me_erases or forget_me_keeps in bot/features"
    assert not erased & kept and erased | kept <= set(tables)
    assert all("player_id" in tables[table] for table in erased)


def test_every_table_goes_with_its_server(schema):
    def goes(table):
        cascading = {parent for parent, action in parents(schema, table) if action == "CASCADE"} - {table}
        return table == "servers" or any(map(goes, cascading))

    assert [table for table in columns(schema).keys() - OF_NO_SERVER if not goes(table)] == []


def test_at_most_five_modules_lie_loose_in_bot():
    assert len(list((ROOT / "bot").glob("*.py"))) <= 5
