"""The storage classes do the same on either database, and keep to their share of it."""

import asyncio
from contextlib import asynccontextmanager
from datetime import date

from data.access.web_tokens import WebToken
from data.admin_log import Note
from data.daily.days import Day
from data.daily.entries import Key
from data.daily.racks import DailyRack, parse_moves
from data.engine.location import PostgresUrl
from data.engine.shard_set import WHOLE, ShardSet
from data.league.boards import Board
from data.league.grants import Grant
from data.moderation.bans import Ban
from data.servers import KEPT_SECONDS
from data.store import Store
from data.table.arrangements import Arrangement
from data.table.threads import OwnThread
from okey.daily.puzzle import Puzzle
from okey.table import lobby
from okey.table.server_rules import Place
from okey.tiles import FULL_SET
from tests.harness.daily_101 import PROBLEM
from tests.harness.data.postgres import on_both
from tests.harness.tables import lobby_of, stored

EVEN = 1456074443980800009 >> 23 << 23
ODD = EVEN + (1 << 22)
"""Servers on the first and the second of two shards."""
NOW = 1_798_200_000.25
TODAY = date(2026, 12, 25)
NOTE = Note(NOW, None, "test")
PUZZLE = Puzzle.of(FULL_SET)


@asynccontextmanager
async def opened(database, shard_set=WHOLE):
    store = Store(database, shard_set)
    await store.open()
    try:
        yield store
    finally:
        await store.close()


async def furnish(store, server):
    """Something of every kind that is loaded or swept. Returns the tokens of a link, a session and a guest's link."""
    await store.servers.change(server, lambda old: old.with_option("season_length", "week"), NOTE)
    settings, place = store.servers.settings(server), Place(server, server + 1, None, "en-US")
    player = (await store.players.enrol(server, server + 2, "Ayşe")).id
    await store.seasons.close(server, 1, settings, NOW, None)
    table = await stored(store, None, lobby_of(settings, [player], server, place.channel))
    id = (await stored(store, table, lobby.start(table, settings, 0))).state.id
    await store.arrangements.save({(id, player): Arrangement(1, ((None,),))})
    await store.bans.impose(server, server + 3, Ban(NOW + 5, "rude"), NOTE)
    await store.threads.add(OwnThread(server + 4, server, place.channel, "Table", True, None))
    await store.boards.put_up(Board(server, "classic", place.channel, server + 5, "en", "", 0), NOTE)
    await store.grants.keep(Grant(server, server + 6, player, server + 2, 1))
    await store.daily_racks.add(DailyRack(server, Day(TODAY, 1, NOW + 9), PUZZLE, (), "en"))
    await store.daily_attempts.begin(Key(server, TODAY, player))
    await store.daily_problems.add(server, TODAY, PROBLEM)
    await store.daily_answers.begin(Key(server, TODAY, player))
    async with store.database.transaction() as tx:
        tx.queue("INSERT INTO tournaments (server_id, channel_id, state, secret) VALUES (?, 1, '', '')", server)
    web_tokens = [
        await store.web_tokens.issue(WebToken(kind, place, player, True, NOW)) for kind in ("link", "session")
    ]
    return *web_tokens, await store.guest_links.issue(server, id)


async def rows_of(store, server):
    tables = ("players", "tables", "seasons", "passes", "bans", "threads", "boards", "grants", "daily_racks")
    tables += ("daily_problems", "daily_answers")
    read = store.database.read
    rows = {table: sorted(await read.all(f"SELECT * FROM {table} WHERE server_id = ?", server)) for table in tables}
    return rows | {"servers": await read.all("SELECT * FROM servers WHERE id = ?", server)}


async def test_a_process_loads_and_tidies_only_its_own_servers(postgres_url, errors):
    database, ours, theirs = PostgresUrl(postgres_url), ShardSet(2, (0,)), ShardSet(2, (1,))
    async with opened(database, theirs) as other:
        async with opened(database, ours) as store:
            _, tokens = await asyncio.gather(furnish(store, EVEN), furnish(other, ODD))
        await other.servers.mark(ODD, NOW - 2 * KEPT_SECONDS)
        await other.boards.confirm_all()
        before = await rows_of(other, ODD)
        assert all(before.values())

        async with opened(database, ours) as store:
            (table,) = await store.tables.load_live()
            assert table.state.server == EVEN
            assert list(await store.shown.load()) == list(await store.arrangements.load()) == [table.state.id]
            assert not await store.tournaments.load_live() and "unreadable" in errors.pop() and not errors
            for server in (EVEN, ODD):
                in_memory = [
                    store.players.find(server, server + 2),
                    store.bans.of(server, server + 3, NOW),
                    store.threads.get(server + 4),
                    store.servers.settings(server).season_length == "week",
                ]
                assert list(map(bool, in_memory)) == [server == EVEN] * 4
            await other.servers.mark(ODD, None)
            await store.boards.confirm_all()
            for found in (
                await store.boards.behind(),
                await store.grants.all(),
                await store.guest_links.all(),
                await store.seasons.podiums_owed(),
                await store.daily_racks.untold(NOW + 10),
            ):
                assert [each.server for each in found] == [EVEN]
            assert [server for server, *_ in await store.seasons.scheduled()] == [EVEN]

            link, session, guests = tokens
            assert await store.web_tokens.exchange(link, NOW) is await store.web_tokens.session(session, NOW) is None
            assert await store.guest_links.unused(guests) is None
            assert await store.web_tokens.server_of(link) == await store.web_tokens.server_of(session) == ODD
            assert await store.guest_links.server_of(guests) == ODD
            assert await store.web_tokens.server_of("a guess") is await store.guest_links.server_of("a guess") is None

            later, gone = NOW + KEPT_SECONDS, set()
            await store.web_tokens.drop_expired(later)
            await store.bans.drop_lapsed(later)
            await store.servers.reconcile(set(), NOW, gone.update)
            assert (await rows_of(other, ODD))["servers"][0][2] is None, "its deletion clock was not started"
            await other.servers.mark(ODD, NOW - 2 * KEPT_SECONDS)
            await store.servers.reconcile({ODD}, later, gone.update)
            assert gone == {EVEN} and not any((await rows_of(store, EVEN)).values())
            assert not await store.boards.exist() and await store.daily_racks.next_end(NOW) is None
        assert await rows_of(other, ODD) == before

        assert await other.web_tokens.exchange(link, NOW)
        _, session = await other.guest_links.use(await other.guest_links.unused(guests), "Guest")
        assert await other.guest_links.server_of(session) == ODD


@on_both
async def test_a_server_that_was_left_goes_whole_with_its_ledger(database):
    async with opened(database) as store:
        for server in (EVEN, ODD):
            await furnish(store, server)
            await store.corrections.adjust(server, "classic", store.players.find(server, server + 2).id, 5, NOTE)
        for now in (NOW, NOW + KEPT_SECONDS):
            assert all((await rows_of(store, EVEN)).values())
            await store.servers.reconcile({ODD}, now, store.drop)
        assert not any((await rows_of(store, EVEN)).values()) and all((await rows_of(store, ODD)).values())
        assert await store.database.read.all("SELECT server_id FROM ledger") == [(ODD,)]


@on_both
async def test_boards_count_what_they_have_yet_to_show(database):
    async with opened(database) as store:
        await furnish(store, EVEN)
        player = store.players.find(EVEN, EVEN + 2).id
        seen = await store.boards.behind()
        await store.corrections.adjust(EVEN, "classic", player, 5, NOTE)
        await store.players.rename(player, "Ayşe")
        await store.players.rename(player, "Ayşegül")
        await store.boards.caught_up(seen)
        (board,) = await store.boards.behind()
        assert board.changes == 3, "the ledger's row, the note, and the one new name"
        await store.boards.caught_up([board._replace(changes=9)])
        assert await store.database.read.all("SELECT changes FROM boards") == [(0,)]


@on_both
async def test_someone_who_is_forgotten_loses_their_attempt_and_gets_no_second_ranked_one(database):
    async with opened(database) as store:
        await furnish(store, EVEN)
        player = store.players.find(EVEN, EVEN + 2)
        key = Key(EVEN, TODAY, player.id)
        assert await store.daily_attempts.advance(key, parse_moves("draw"), None)
        assert (await store.daily_attempts.find(key)).is_ranked
        store.players.erased_tables.append("daily_attempts")  # As the feature registers it.
        await store.players.forget(EVEN, player, NOW)
        assert await store.daily_attempts.find(key) is None
        again = key._replace(player=(await store.players.enrol(EVEN, player.user, "Ayşe")).id)
        await store.daily_attempts.begin(again)
        assert not (await store.daily_attempts.find(again)).is_ranked


@on_both
async def test_any_text_can_be_stored(database):
    text = "İı 🀄 ?1 $1 +kind '; --\\ \0."
    async with opened(database) as store:
        await store.players.enrol(EVEN, 2**63 - 1, text)
        await store.bans.impose(EVEN, 5, Ban(None, "first"), NOTE)
        await store.bans.impose(EVEN, 5, Ban(None, text), NOTE._replace(reason=text))
        await store.remember("fact", "first")
        await store.remember("fact", text)
    async with opened(database) as store:
        (note,) = await store.admin_log.read(EVEN, 0, 1)
        read = {store.players.find(EVEN, 2**63 - 1).name, store.bans.of(EVEN, 5, NOW).reason, note.reason}
        assert note.at == NOW
        assert read | {await store.recall("fact")} == {
            text.replace("\0", "\ufffd") if isinstance(database, PostgresUrl) else text
        }
