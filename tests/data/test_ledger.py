import asyncio
import random
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import replace
from itertools import groupby, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.admin_log import Note
from data.engine.errors import CannotOpen, StorageFailed
from data.engine.location import PostgresUrl
from data.engine.sqlite import schema
from data.league import ledger, pairs, replay
from data.league.replay import rebuild
from data.settings.settings import ServerSettings
from data.store import Store
from okey.classic.rules import ClassicRules
from okey.games import preset_rules
from okey.table import lobby, match
from okey.table.outcome import settle
from okey.table.transfers import transfers
from okey.views import Result
from tests.harness.data.postgres import on_both
from tests.harness.tables import lobby_of, stored

SERVER = 7
NOTE = Note(0, None, "test")


async def play_a_match(store, dice, players, at):
    """Hands with made-up outcomes, stored as real ones are."""
    preset = dice.choice(["short", "partners", "101"])
    game = "101" if preset == "101" else "classic"
    server = ServerSettings(game=game).with_rules(game, preset_rules(preset))
    seated = [player.id for player in dice.sample(players, dice.randint(1, min(4, len(players))))]
    now = await stored(store, None, lobby_of(server, seated, SERVER))
    now = await stored(store, now, lobby.start(now, server, 0))
    for last in [False] * dice.randint(0, 2) + [True]:
        winner, side = dice.randrange(4), now.state.rules.side
        points = tuple(-2 * (side(seat) != side(winner)) * now.state.rules.gain for seat in range(4))
        hand = now.hand._with(result=Result("win", winner, dice.choice([(), ("okey",)])), points=points)
        state = replace(now.state, match=replace(now.state.match.after(hand.table), over=last))
        now = await stored(store, now, settle(replace(now, state=state, hand=hand), 0), at)
        if not last:
            now = await stored(store, now, match.deal_next(now, 0))
    return now.state.id


async def everything(store, players):
    return [await store.league.profile(SERVER, game, player.id) for game in ("classic", "101") for player in players]


async def check_rated_pairs(store, table):
    """Two people are rated against each other if points moved between them, and not if the limit let none."""
    hands = await store.history.summaries(table)
    moved = {
        pair
        for hand in hands
        for pair in transfers(hand.counted, hand.change, ClassicRules())
        if pair not in hand.capped
    }
    capped = {pair for hand in hands for pair in hand.capped} - moved
    places = await ledger.entries(store.database.read, "kind = 'match' AND table_id = ?", table)
    for one, other in product(places, places):
        pair, is_left_out = tuple(sorted((one.player, other.player))), one.capped_sides >> other.side & 1
        has_partner = sum(place.side == other.side for place in places) > 1
        assert not (pair in moved and is_left_out) and (is_left_out or has_partner or pair not in capped)


async def check_pairs(store, cap, rows, seasons):
    """No pair passes the day's limit, and what went between pairs adds up to the ledger."""
    a_day = Counter()
    for (table, number, at), hand in groupby(
        rows, lambda row: (row.table, row.hand, row.at) if row.kind == "hand" else (0, 0, 0)
    ):
        if table:
            assert sum(row.points for row in hand) == 0
            summary = (await store.history.summaries(table))[number - 1]
            a_day.update(
                (pair, at // 86400)
                for pair in transfers(summary.counted, summary.change, ClassicRules())
                if pair not in summary.capped
            )
            assert all(a_day[pair, at // 86400] == cap for pair in summary.capped)
            await check_rated_pairs(store, table)
    assert cap is None or max(a_day.values(), default=0) <= cap
    for game, season in product(("classic", "101"), range(1, seasons + 1)):
        left = Counter()
        for row in rows:
            left[row.player] += row.points * ((row.game, row.season) == (game, season) and row.kind != "adjust")
        for pair in await store.league.one_sided(SERVER, game, season):
            left.update({pair.taker: -pair.points, pair.giver: pair.points})
        assert not any(left.values())


async def exercise(store, dice, actions):
    await store.open()
    players = [await store.players.enrol(SERVER, user, f"p{user}") for user in range(1, 7)]
    tables, season, cap, at = [], 1, dice.choice([None, 1, 2]), 0
    await store.servers.change(SERVER, lambda old: old.with_option("league_pair_hands", cap), NOTE)
    for action in actions:
        at += dice.choice([60, 3600, 50_000])
        if action == "match":
            tables.append(await play_a_match(store, dice, players, at))
        elif action == "void" and tables:
            await store.corrections.void(SERVER, dice.choice(tables), dice.choice([None, 1, 2]), NOTE)
        elif action == "adjust":
            await store.corrections.adjust(SERVER, "classic", dice.choice(players).id, dice.randint(-9, 9), NOTE)
        elif action == "season":
            await store.seasons.close(SERVER, season, ServerSettings(), 0, None)
            season += 1
        elif action == "forget" and len(players) > 2:
            await store.players.forget(SERVER, players.pop(dice.randrange(len(players))), 0)

    rows = await ledger.entries(store.database.read, "kind NOT IN ('practice', 'match')")
    assert sum(row.points for row in rows if row.kind != "adjust") == 0
    for game in ("classic", "101"):
        for number in range(season + 1):
            replayed = Counter()
            for row in rows:
                if row.game == game and number in (0, row.season) and row.player in [player.id for player in players]:
                    replayed.update(
                        {(row.player, figure): getattr(row, figure) for figure in ("points", "hands", "wins")}
                    )
            shown = await store.league.standings(SERVER, game, number)
            assert (
                Counter({(r.player, f): getattr(r, f) for r in shown for f in ("points", "hands", "wins")}) == replayed
            )
            assert [row.place for row in shown] == [1 + sum(o.points > row.points for o in shown) for row in shown]

    await check_pairs(store, cap, rows, season)
    before = await everything(store, players)
    async with store.database.transaction() as tx:
        await rebuild(tx)
    assert await everything(store, players) == before
    await store.close()


@given(
    st.integers(0, 10**9),
    st.lists(st.sampled_from(["match"] * 3 + ["void", "void", "adjust", "season", "forget"]), min_size=6, max_size=14),
)
@settings(max_examples=30)
def test_standings_equal_the_ledgers_replay(seed, actions):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(pairs, "_PAGE", 7)
        patch.setattr(replay, "_PAGE", 7)
        asyncio.run(exercise(Store(Path(folder) / "league.sqlite3"), random.Random(seed), actions))


@pytest.mark.parametrize("seed", range(3))
async def test_standings_equal_the_ledgers_replay_on_postgres(postgres_url, monkeypatch, seed):
    monkeypatch.setattr(pairs, "_PAGE", 7)
    actions = ["match", "match", "void", "adjust", "season", "match", "forget", "match", "void"]
    await exercise(Store(PostgresUrl(postgres_url)), random.Random(seed), actions)


@on_both
@pytest.mark.parametrize("statement", ["UPDATE ledger SET points = 99", "DELETE FROM ledger"])
async def test_the_ledger_is_append_only(database, statement):
    store = Store(database)
    await store.open()
    await store.corrections.adjust(SERVER, "classic", (await store.players.enrol(SERVER, 1, "a")).id, 5, NOTE)
    with pytest.raises(StorageFailed):
        await store.database.writer.all(statement)
    await store.close()


async def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    path, released = tmp_path / "old.sqlite3", schema.migrations()
    schema.migrate(path)
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE half (x); SELECT nonsense"])
    with pytest.raises(CannotOpen):
        await Store(path).open()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(released),)
        assert not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'half'").fetchall()


async def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs.db")) as db:
        db.execute("CREATE TABLE recipes (x)")
    with pytest.raises(CannotOpen, match="another program's"):
        await Store(tmp_path / "theirs.db").open()
