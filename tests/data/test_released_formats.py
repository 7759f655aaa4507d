"""What a release stored must open in every later one. Never regenerate these fixtures: add new ones."""

import shutil
from pathlib import Path

import pytest

from data.league.replay import rebuild
from data.store import Store
from okey.arena import play_out
from okey.proof import verify
from okey.record import Record
from okey.tiles import spell

FIRST = Path(__file__).parents[1] / "fixtures" / "1"
SERVER, BORA = 1456074443980800009, 1456074443980800014


@pytest.mark.parametrize(("game", "points"), [("classic", (-2, 0, -2, -2)), ("101", (202, 14, -101, 202))])
def test_records_of_format_1(game, points):
    record = Record.parse((FIRST / f"{game}.json").read_text("utf-8"))
    verify(record)
    assert record.replay().table.points == points


async def test_a_database_of_version_1(tmp_path, errors):
    store = Store(Path(shutil.copy(FIRST / "okey.sqlite3", tmp_path / "old.sqlite3")))
    await store.open()

    async def points(game, season):
        return {
            store.players[row.player].name: row.points for row in await store.league.standings(SERVER, game, season)
        }

    settings = store.servers.settings(SERVER)
    assert (settings.turn_seconds, settings.rules_of("classic").pairs) == (120, False)
    assert store.players.find(SERVER, BORA).preferences.language == "tr"
    assert (await store.seasons.current(SERVER)).number == 2
    assert (await store.admin_log.read(SERVER, 0, 1))[0].reason == "prize"
    for _ in ("as stored", "as recounted"):
        assert await points("classic", 0) == {"Cem": 5, "Bora": 0, "Ayşe": 0}
        assert await points("101", 1) == {"Cem": 418, "Bora": 73, "Ayşe": -491}
        async with store.database.transaction() as tx:
            await rebuild(tx)
    verify((await store.history.past_hand(SERVER, table=2)).record)
    pairs = await store.league.one_sided(SERVER, "101", 1)
    said = [(store.players[pair.taker].name, store.players[pair.giver].name, pair.points) for pair in pairs]
    assert said == [("Cem", "Ayşe", 303), ("Bora", "Ayşe", 188), ("Cem", "Bora", 115)]

    classic, yuzbir = await store.tables.load_live()
    assert spell(classic.hand.racks[0]) == "K11 R11 Y10 K9 R1 R10 K10 Y2 R2 B2 K8 Y5 K2 K4"
    assert (classic.state.move, yuzbir.state.move, yuzbir.hand.table.stock) == (22, 22, 13)
    assert play_out(yuzbir.state.game, yuzbir.hand, ["easy"] * 4).table.result
    await store.close()
