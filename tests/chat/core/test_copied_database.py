"""Matches and tournaments play on after `okey copy`, and after copying back."""

import filecmp
import shutil
from pathlib import Path

from bot import create_bot
from bot.demo.live_preview import with_id
from data.copying.copy import copy_database
from data.engine.location import PostgresUrl
from okey.proof import verify
from tests.chat.core.test_upgrade_from_1 import CHANNELS, press_old
from tests.data.test_released_formats import BORA, FIRST, SERVER
from tests.harness.deals import WINNER
from tests.harness.tournament import TournamentCrowd
from tests.harness.world import tile_buttons


async def move_house(world, destination, origin=None):
    origin = origin or world.bot.config.okey_database
    await world.env._detach_bot()
    await copy_database(origin, destination, lambda *_: None)
    world.monkeypatch.setenv("OKEY_DATABASE", getattr(destination, "secret", str(destination)))
    await world.env.restart_bot(create_bot())


async def test_the_matches_of_a_version_1_file_play_on_and_the_file_is_untouched(make_world, postgres_url):
    old = Path(shutil.copyfile(FIRST / "okey.sqlite3", "old.sqlite3"))
    async with make_world(server=SERVER) as world:
        channels = {}
        for user in set(range(BORA - 1, BORA + 3)) - {person.id for person in world.people}:
            with_id(world.env, user)
            world.people.append(world.member("From before"))
        for table, id in CHANNELS.items():
            with_id(world.env, id)
            channels[table] = world.guild.create_text_channel(f"table-{table}")
        for destination, origin in ((PostgresUrl(postgres_url), old), (Path("back.sqlite3"), None)):
            await move_house(world, destination, origin)
            for table, world.channel in channels.items():
                rack = await press_old(world, world.on_turn, f"rack:{table}")
                assert len(tile_buttons(rack)) == len(world.view.rack)
                before = world.table.state.move
                await world.move(world.on_turn, world.table.state.game.choose(world.view, "easy"))
                assert world.table.state.move == before + 1
        commitment = world.table.state.commitment
        await TournamentCrowd(world).play_hand(world.table)
        verify((await world.bot.store.history.past_hand(SERVER, table=table, number=1)).record, commitment)
    assert filecmp.cmp(old, FIRST / "okey.sqlite3", shallow=False)


async def test_a_tournament_is_begun_on_sqlite_goes_on_on_postgresql_and_is_won_on_sqlite(world, cluster):
    tournament = TournamentCrowd(world)
    world.rig(f"{WINNER} K1")
    await tournament.start(8, rounds=2, final=False)
    await tournament.ready()
    await tournament.declare(tournament.tables[:1])
    await move_house(world, PostgresUrl(cluster.new_database()))
    await tournament.declare()
    await tournament.next_round()
    await tournament.ready()
    await tournament.declare(tournament.tables[:1])
    await move_house(world, Path("back.sqlite3"))
    await tournament.declare()
    assert "wins Friday" in world.public()[-1].content
    assert [row["rounds"] for row in await tournament.export()] == ["2"] * 8
    assert await world.sql("SELECT count(DISTINCT table_id), count(*) FROM ledger WHERE kind = 'hand'") == [(4, 16)]
