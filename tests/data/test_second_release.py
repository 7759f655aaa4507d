"""What version 2.0 stored must open, whole, in every later one."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import asyncpg
import pytest

from data.daily.entries import Key
from data.engine.location import PostgresUrl
from data.engine.postgres import schema as postgres_schema
from data.engine.sqlite import schema
from data.league.replay import rebuild
from data.moderation.bans import Ban
from data.players import Preferences
from data.settings import resets
from data.store import Store
from okey.proof import verify
from okey.record import Record
from okey.tiles import spell
from okey.tournament.standings import standings
from tests.data.test_both_schemas import shape_of_file, shape_of_table
from tests.harness.data.postgres import on_both
from tests.harness.data.second_release import (
    AYSES_SESSION,
    CEMS_LINK,
    CHAMPION_ROLE,
    CHANNELS,
    GUESTS_SESSION,
    SAVED_AT,
    SECOND,
    SERVER,
    THREADS,
    USERS,
    restore,
)


@pytest.fixture
async def store(database, errors):
    await restore(database)
    store = Store(database)
    await store.open()
    yield store
    await store.close()


def player(store, name):
    return store.players.find(SERVER, USERS[name])


def names(store, players):
    return [id and store.players[id].name for id in players]


def laid(row):
    return " ".join("-" if tile is None else str(tile) for tile in row)


def shape_of_new_file():
    schema.migrate(path := Path("new.sqlite3"))
    with closing(sqlite3.connect(path)) as new:
        return shape_of_file(new)


def test_a_record_of_101_for_three_with_cafe_penalties():
    text = (SECOND / "101.json").read_text("utf-8")
    record = Record.parse(text)
    verify(record, "36c1cb4f826ae42ceba848227e0c5f786178ca9dceca6772e5d728d09c30a2f6")
    table = record.replay().table
    assert (table.result.winner, table.points) == (2, (122, 113, 201))
    assert [(charge.seat, charge.cause, charge.points) for charge in table.charges] == [
        (2, "okey taken", 101),
        (1, "okey taken", 101),
        (2, "feeding", 100),
        (2, "okey taken", 101),
        (0, "okey taken", 101),
    ]
    assert record.to_json() == text


async def test_the_file_fills_every_table_and_migrates_to_the_schema_of_a_new_one():
    """So this fails if a released migration is edited."""
    await restore(path := Path("old.sqlite3"))
    with closing(sqlite3.connect(path)) as old:
        assert schema.version_of(old, path) == 2
        assert [table for table in shape_of_file(old) if not old.execute(f"SELECT 1 FROM {table}").fetchall()] == []
    schema.migrate(path)
    with closing(sqlite3.connect(path)) as old:
        assert shape_of_file(old) == shape_of_new_file()


async def test_the_dump_migrates_to_the_schema_of_a_new_database(postgres_url):
    await restore(PostgresUrl(postgres_url))
    server, new = await asyncpg.connect(postgres_url), shape_of_new_file()
    try:
        assert await postgres_schema.version_of(server) == 2
        await postgres_schema.migrate(server)
        assert {table: await shape_of_table(server, table) for table in new} == new
    finally:
        await server.close()


@on_both
async def test_settings_people_and_moderation(store):
    settings = store.servers.settings(SERVER)
    assert settings.rules_of("101").changes() == {"hands": 1, "feeding_penalty": True, "okey_taken_penalty": True}
    assert (settings.game, settings.turn_seconds, settings.guests) == ("101", 600, True)
    assert (settings.league_presets, settings.league_pair_hands) == (("quick",), 20)
    assert settings.league_channels == (CHANNELS["okey"], CHANNELS["101"], CHANNELS["cup"])
    assert (settings.time_zone, settings.daily_channel) == ("Europe/Istanbul", CHANNELS["league"])
    assert (settings.champion_role, settings.moderator_role) == (CHAMPION_ROLE, 1456074443980800038)
    before_reset = (await resets.restore(store.database.read, SERVER, 3, settings)).settings
    assert (before_reset.hints, before_reset.rules_of("classic").start_points) == ("never", 5)

    assert {name: player(store, name).name for name in USERS} == {name: name for name in USERS}
    assert player(store, "Bora").preferences == Preferences(language="tr", has_played=True)
    assert player(store, "Cem").preferences == Preferences(sort="pairs", pictures=False, has_played=True)
    assert (store.players[5].user, store.players[5].name) == (None, ""), "forgotten"

    assert store.bans.in_force(SERVER, SAVED_AT) == [(USERS["P9"], Ban(1767830430.0, "stalling"))]
    log = await store.admin_log.read(SERVER, 0, 100)
    reasons = {note.action: note.reason for note in log if note.reason}
    assert (len(log), reasons) == (31, {"kick": "asleep", "ban": "stalling", "adjust": "prize", "void": "a test"})
    threads = list(map(store.threads.get, THREADS))
    assert [thread.parent for thread in threads] == [CHANNELS[parent] for parent in THREADS.values()]
    assert [thread.private for thread in threads] == [False, False, True, True]
    assert store.threads.active() == threads[1:]

    assert (await store.web_tokens.session(AYSES_SESSION, SAVED_AT)).player == player(store, "Ayşe").id
    _, session = await store.web_tokens.exchange(CEMS_LINK, SAVED_AT)
    assert (session.player, session.place.channel, session.may_sit) == (player(store, "Cem").id, CHANNELS["okey"], True)
    link = await store.guest_links.of_session(GUESTS_SESSION)
    assert (link.table, store.players[link.guest].name) == (5, "Anne")


@on_both
async def test_matches_won_are_counted_from_the_ledger(store):
    counts = "SELECT player_id, game, season, matches_played, matches_won FROM standings ORDER BY 1, 2, 3"
    migrated = await store.database.read.all(counts)
    async with store.database.transaction() as tx:
        await rebuild(tx)
    assert migrated == await store.database.read.all(counts) and any(won for *_, won in migrated)


@on_both
async def test_the_league(store):
    async def lines(game):
        rows = await store.league.standings(SERVER, game, 1)
        return {store.players[row.player].name: (row.points, row.hands, round(row.rating.mu, 2)) for row in rows}

    assert await store.seasons.current(SERVER) == (2, 1769893200.0)
    _, champions = (await store.seasons.reigning([SERVER]))[SERVER]
    assert names(store, champions) == ["Bora", "Cem"]
    grants = [(grant.role, grant.user, grant.season) for grant in await store.grants.all()]
    assert grants == [(CHAMPION_ROLE, USERS[name], 1) for name in ("Bora", "Cem")]
    assert await store.grants.was_refused(SERVER, CHAMPION_ROLE, "ungiven", 1)
    await store.boards.confirm_all()
    assert [(board.game, board.channel) for board in await store.boards.behind()] == [("classic", CHANNELS["league"])]
    assert await store.league.feats(player(store, "Bora").id) == ["win", "swift", "match"]
    assert (await store.league.earned(3)).voided == {1}
    assert await store.database.read.all("SELECT rival_id, hands FROM pair_days WHERE player_id = 2 ORDER BY 1") == [
        (3, 3),
        (4, 1),
    ]
    for _ in ("as stored", "as recounted"):
        assert await lines("101") == {"Cem": (97, 1, 27.87), "Ayşe": (70, 1, 25.72), "Bora": (-167, 1, 21.41)}
        assert await lines("classic") == {
            "Bora": (12, 2, 30.44),
            "Deniz": (3, 1, 24.03),
            "Ayşe": (-4, 2, 23.24),
            "Cem": (-4, 2, 23.24),
        }
        async with store.database.transaction() as tx:
            await rebuild(tx)

    past = [await store.history.past_hand(SERVER, table=table) for table in (1, 2, 3, 4)]
    for hand in past:
        verify(hand.record, hand.state.commitment)
    assert past[0].record.with_players(("Ayşe", "Cem", "Bora")).to_json() == (SECOND / "101.json").read_text("utf-8")


@on_both
async def test_tables_and_tournaments(store):
    live = {table.state.id: table for table in await store.tables.load_live()}
    assert {id: (table.state.move, names(store, table.state.people)) for id, table in live.items()} == {
        5: (32, ["Ayşe", "Anne", "Cem"]),
        6: (71, ["P10", "Bora", "Deniz"]),
        7: (54, ["P4", "P6", "P7", "P5"]),
        8: (56, ["P16", "P13", "P15", "P11"]),
        9: (86, ["P18", "P14", "P17", "P12"]),
    }
    assert {id: (table.hand.table.stock, spell(table.hand.racks[0])) for id, table in live.items()} == {
        5: (40, "K4 R8 R9 R6 R12 K3 K5 B2 K9 B4 R1 R7 B9 K10"),
        6: (15, "Y7 K3 R1 B8"),
        7: (2, "Y6"),
        8: (26, "B4 K13 R4 B4 B11 R2 K11 B6 R5 Y11 J R1 K1 B5"),
        9: (18, "B4 R4 B8 B4 R2 B6 R5 R1 Y1 K1 B5 K7 K8 B1"),
    }
    classic = live[5].state
    assert (classic.level, classic.cuts, names(store, classic.guests)) == ("easy", ("şans",), ["Anne"])
    assert names(store, live[6].state.barred) == ["P11"]
    assert laid((await store.arrangements.load())[5][player(store, "Ayşe").id].slots[0]) == "- K8 B5 K6 - K4 B3 B7 Y3"
    assert [id for id, shown in sorted((await store.shown.load()).items()) if shown.message] == list(live)

    assert live[8].hand.table.points == (0, -2, -2, -2)
    assert live[8].hand.setup == live[9].hand.setup and live[8].hand.setup.quarters
    assert await store.history.past_hand(SERVER, table=8) is None, "it is sealed"
    assert await store.league.feats(player(store, "P16").id) == []

    thursday = await store.tournaments.get(SERVER, 1)
    ranked = [(*names(store, thursday.entrants[line.entrant].players), line.points) for line in standings(thursday)]
    assert ranked == [("Bora", 6), ("Cem", 2), ("Deniz", 2), ("Ayşe", 2)]
    assert await store.tournaments.wins(player(store, "Bora").id) == ["Thursday"]
    pairs, friday, same = [stored.state for stored in await store.tournaments.load_live()]
    assert (pairs.name, pairs.stage, pairs.starts_at, pairs.rules.teams) == ("Pairs", "sign-up", 1767571278.0, True)
    assert [names(store, entrant.players) for entrant in pairs.entrants] == [["Ayşe", "Cem"]]
    assert (friday.name, friday.game_name, friday.rounds, len(friday.played)) == ("Friday", "101", 2, 1)
    assert (same.duplicate, [pairing.table for pairing in same.in_play.pairings]) == (True, [8, 9])


@on_both
async def test_the_daily_racks(store):
    first, second = date(2026, 1, 1), date(2026, 1, 2)
    ayse, bora = player(store, "Ayşe").id, player(store, "Bora").id
    rack = await store.daily_racks.latest(SERVER, second)
    assert (rack.day.number, rack.par, await store.daily_racks.secret(SERVER)) == (2, 7, "00" * 32)
    assert rack.puzzle.spelt().startswith("K4 K7 B9 R9 R8 R2 K9 Y9 Y8 B8 B13 Y10 Y13 B2 R10 ")
    assert await store.daily_racks.untold(rack.day.ends_at) == [rack]
    assert [await store.daily_attempts.results(SERVER, day) for day in (first, second)] == [[(ayse, 6)], [(ayse, 7)]]
    shared = await store.daily_attempts.find(Key(SERVER, first, ayse))
    assert (shared.is_shared, "".join(shared.ending.marks)) == (True, "ssssss")
    begun = await store.daily_attempts.find(Key(SERVER, second, bora))
    assert (list(map(str, begun.moves)), begun.ending) == (["take", "discard K7", "draw"], None)
    assert laid(begun.slots[0]) == "B9 - R9"
