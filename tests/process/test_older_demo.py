"""Earlier demos left each start's table in a channel that no later start had."""

from bot.demo.moving_in import move_in
from okey.table.house import Place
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
