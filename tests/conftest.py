import logging
import os
import random
import shutil

import pytest
from hypothesis import HealthCheck, settings

from bot.app import OkeyBot
from bot.chat.core import taps
from bot.chat.core.command_tree import Tree
from bot.chat.messages.budget import Budget
from bot.hall import hall
from bot.hall.calls import gatherer
from bot.hall.challenge import challenges
from bot.hall.learn import lessons
from bot.hall.luck.backlog import Backlog
from bot.hall.luck.splitter import Splitter
from bot.hall.solo import tables as solo_tables
from bot.hall.tournament import regular_nights, tournaments
from data.daily import racks as daily_racks
from data.engine.location import PostgresUrl
from data.engine.sqlite import opening
from tests.harness import pickling, speed
from tests.harness.bare_hall import BareHall
from tests.harness.data import postgres
from tests.harness.order import slow_ones_first
from tests.harness.process.pointed import seeded_secrets
from tests.harness.world import World

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")

ALL_ON_POSTGRES = os.environ.get("OKEY_TEST_DATABASE") == "postgres"
"""Every world and bare hall is then on PostgreSQL, and tests marked `sqlite` are skipped."""


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite: it is about the SQLite file")
    config.addinivalue_line("markers", "luck: hands' luck is worked out, as it is outside tests")
    speed.collect_no_garbage()
    speed.copy_json_quickly()
    speed.read_the_clock_quickly()
    pickling.check_searches()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if worker := getattr(config, "workerinput", None):
        items[:] = slow_ones_first(items, worker["workercount"])


def pytest_collection_finish():
    speed.collect_less_garbage()


def pytest_runtest_setup(item):
    if ALL_ON_POSTGRES and item.get_closest_marker("sqlite"):
        pytest.skip("it is about the SQLite file")


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    return tmp_path_factory.mktemp("catalogues")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch, catalogues):
    """No test sees the machine's token, `.env` or database."""
    for name in list(os.environ):
        if name in ("DISCORD_TOKEN", "DISCORD_CLIENT_SECRET") or (
            name.startswith("OKEY_") and name != "OKEY_TEST_DATA"
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("OKEY_DATABASE", str(tmp_path / "okey.sqlite3"))
    monkeypatch.setenv("OKEY_WORKERS", "0")  # Starting them is slow. Tests that want them say so.
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TEST_CATALOGUES", str(catalogues))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def same_chances(monkeypatch):
    """Here, and in a bot that the test launches."""
    random.seed(1)
    monkeypatch.setenv("TEST_SEED", "1")


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch):
    """Tests tap far sooner after an answer than people can."""
    monkeypatch.setattr(taps, "SECOND_TAP_SECONDS", 0)


@pytest.fixture(autouse=True)
def luck_is_idle(request, monkeypatch):
    """It costs up to a third of a second a hand, so hands stay in its queue unless a test is marked `luck`."""

    async def nothing(*_):
        pass

    if not request.node.get_closest_marker("luck"):
        monkeypatch.setattr(Backlog, "run", nothing)
        monkeypatch.setattr(Splitter, "split", nothing)


@pytest.fixture
def errors():
    """What was logged at ERROR. A test that leaves any in this list fails."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(logged)


@pytest.fixture
def seeded_deals(monkeypatch):
    dealers = (hall, tournaments, solo_tables, challenges), (regular_nights, gatherer, lessons, daily_racks)
    for seed, modules in enumerate(dealers, 1):
        seeded = seeded_secrets(seed)
        for module in modules:
            monkeypatch.setattr(module, "secrets", seeded)


@pytest.fixture
def database(request, tmp_path):
    """Where worlds and bare halls keep their data. `on_both` runs a test once on each kind."""
    if getattr(request, "param", "postgres" if ALL_ON_POSTGRES else "sqlite") == "postgres":
        return PostgresUrl(request.getfixturevalue("postgres_url"))
    return tmp_path / "okey.sqlite3"


@pytest.fixture(scope="session")
def quick_starts(tmp_path_factory):
    """Most of a world's start is making and translating the commands, and migrating a database. Each is done once."""
    payloads, translate, create = {}, Tree.payload, opening._create
    create(blank := tmp_path_factory.mktemp("blank") / "okey.sqlite3")

    async def payload(tree):
        if (names := tuple(command.name for command in tree.get_commands())) not in payloads:
            payloads[names] = await translate(tree)
        return payloads[names]

    return payload, lambda path: shutil.copy(blank, path), speed.loading_cogs_once()


@pytest.fixture
def make_world(monkeypatch, errors, seeded_deals, database, quick_starts):
    monkeypatch.setattr(Tree, "payload", quick_starts[0])
    monkeypatch.setattr(opening, "_create", quick_starts[1])
    monkeypatch.setattr(OkeyBot, "load_extension", quick_starts[2])
    speed.hurry_world(monkeypatch)
    if isinstance(database, PostgresUrl):
        monkeypatch.setenv("OKEY_DATABASE", database.secret)
    # Tests act far faster than people, and the budget counts real seconds.
    monkeypatch.setattr(Budget, "burst", 10**9)
    return lambda **options: World(monkeypatch, **options)


@pytest.fixture
async def world(make_world):
    async with make_world() as world:
        yield world


@pytest.fixture
async def bare(database, errors, seeded_deals):
    async with BareHall(database) as bare:
        yield bare


@pytest.fixture(scope="session")
def cluster():
    if postgres.BIN is None:
        pytest.skip("PostgreSQL is not installed")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture
def postgres_url(cluster):
    return cluster.new_database()
