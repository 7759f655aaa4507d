"""Earlier demos left each start's table in a channel that no later start had."""

from bot.demo.moving_in import move_in
from data.table.threads import OwnThread
from okey.table.server_rules import Place
from tests.harness.bare_hall import SERVER, BareHall


async def test_the_last_match_moves_in_and_no_other_is_played_out(tmp_path, errors):
    path = tmp_path / "demo.sqlite3"
    async with BareHall(path) as old:
        await old.start(people=2, place=Place(SERVER, 11))
        last = await old.start(people=2, place=Place(SERVER, 12))
        await old.set(channels=(11, 12))
    for _ in range(2):
        await move_in(path, 99)
        async with BareHall(path) as new:
            (table,) = new.hall
            assert (table.state.id, table.state.channel, table.state.stage) == (last.state.id, 99, "playing")
            settings = new.store.servers.settings(SERVER)
            assert (settings.channels, settings.league_channels) == ((99,), ())
            assert await new.store.database.read.all("SELECT * FROM ledger") == []


async def test_a_table_in_a_thread_stays_there(tmp_path, errors):
    path = tmp_path / "demo.sqlite3"
    async with BareHall(path) as old:
        await old.store.threads.add(OwnThread(7, SERVER, 99, "Final", True, None))
        await old.store.threads.add(OwnThread(8, SERVER, 99, "Over", False, 1, archived=True))
        table = await old.start(people=2, place=Place(SERVER, 7, 99))
        users = [old.store.players[player].user for player in table.state.people]
    assert await move_in(path, 99) == [(7, "Final", True, users)]
    async with BareHall(path) as new:
        assert [(table.state.channel, table.state.stage) for table in new.hall] == [(7, "playing")]
