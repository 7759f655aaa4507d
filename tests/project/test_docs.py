"""The manual says what the code does."""

import doctest
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import bot
import okey
from bot.cli import app
from bot.config import Config
from bot.text.parsing.tiles import Reader
from okey.chain import Luck, commitment_of, link_of
from okey.deal import deal
from okey.games import GAMES
from okey.tiles import parse_tile, spell
from scripts.reference import regenerated

ROOT = Path(__file__).parents[2]
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
EVERYTHING = "\n".join(PAGES.values())


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_generated_tables_are_up_to_date():
    assert regenerated(EVERYTHING) == EVERYTHING, "run python -m scripts.reference"


async def test_every_slash_command_is_in_the_manual_and_no_other(world):
    real = {command.qualified_name for command in world.bot.tree.walk_commands()}
    listed = re.findall(r"^\| `/([^`]+)`", page("commands"), re.MULTILINE)
    leaves = {name for name in real if not any(other.startswith(f"{name} ") for other in real)}
    assert {name for name in leaves if any(f"{row} ".startswith(f"{name} ") for row in listed)} == leaves
    groups = "|".join(real - leaves)
    assert set(re.findall(rf"`/((?:{groups}) [a-z-]+)", EVERYTHING)) <= real
    assert len(listed) == len(leaves)


def test_every_command_setting_and_public_name_is_in_the_manual():
    assert all(f"| `okey {command.callback.__name__}" in page("tools") for command in app.registered_commands)
    for setting in map(str.upper, Config.model_fields):
        assert f"`{setting}`" in page("hosting") and f"{setting}=" in (ROOT / ".env.example").read_text()
    public = {f"{package.__name__}.{name}" for package in (okey, bot) for name in package.__all__}
    assert set(re.findall(r"`((?:okey|bot)\.\w+)`", page("compatibility"))) == public


def test_links_and_paths_lead_somewhere():
    for path, text in PAGES.items():
        for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text):
            assert (path.parent / target).exists(), target
        for target, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", text):
            headings = re.findall(
                r"^#+ (.*)", PAGES[(path.parent / target).resolve() if target else path], re.MULTILINE
            )
            assert anchor in {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}, anchor
    for target in re.findall(r"`((?:okey|data|bot|cogs|tests|scripts)/[\w/.-]+)`", EVERYTHING):
        assert (ROOT / target).exists() or "CODE" in target or "NAME" in target, target


@pytest.mark.parametrize("example", blocks(EVERYTHING, "console"), ids=lambda example: example[2:30])
def test_a_command_prints_what_is_shown(example):
    command, _, shown = example.removeprefix("$ ").partition("\n")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    assert subprocess.check_output(command, shell=True, text=True, cwd=ROOT, env={**os.environ, "PATH": path}) == shown


def test_the_python_examples():
    for text in (*blocks(EVERYTHING, "pycon"), okey.__doc__):
        outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "example", None, 0))
        assert outcome.attempted and not outcome.failed


def test_the_ways_to_type_a_tile():
    rows = re.findall(r"^\| (\S+5) \| \w+ 5 \| (.*) \|$", page("playing"), re.MULTILINE)
    assert len(rows) == 4
    for sign, ways in rows:
        assert {Reader().tile(way) for way in re.findall("`(.+?)`", ways)} == {Reader().tile(sign)}


def test_the_test_vector():
    secret = "00" * 32
    luck = Luck(link_of(secret, 1), ("şans",), 1)
    setup, dice = deal(GAMES["classic"], luck, 4, 0)
    facts = [
        commitment_of(secret),
        luck.link,
        luck.value("tile 0").hex(),
        spell(dice),
        setup.indicator,
        spell(setup.racks[0]),
    ]
    assert all(f"| `{fact}` |" in page("fairness") for fact in facts) and setup.indicator == parse_tile("R9")


@pytest.mark.parametrize("fixture", [*(f"1/{game}" for game in GAMES), "2/classic", "2/101", "3/101"])
def test_the_stand_alone_script_rebuilds_a_deal_and_notices_a_change(fixture):
    (script,) = blocks(page("fairness"), "python")
    record = json.loads((ROOT / "tests" / "fixtures" / f"{fixture}.json").read_text("utf-8"))

    def run():
        Path("hand.json").write_text(json.dumps(record))
        return subprocess.check_output([sys.executable, "-I", "-S", "-c", script, "hand.json"], text=True)

    assert (
        run()
        == f"The deal follows from the link.\nCompare with the lobby's commitment: {record['proof']['commitment']}\n"
    )
    record["stock"].reverse()
    assert run().startswith("The deal was changed.")
