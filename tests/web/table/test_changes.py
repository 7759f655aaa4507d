"""A page that is sent only changes has the same table as one that is sent it whole."""

import json

import pytest

from bot.web.table.table_message import KeptRack, rack_part


async def test_changes_add_up_to_the_whole_table_and_a_new_socket_starts_afresh(web):
    await web.start(2, preset="101", computers=0)
    ayse, bora = await web.tabs(web.ayse, web.bora)
    whole = await web.enter(session=ayse.session, takes_changes=False)
    while len(web.hand.table.groups) < 5 and not web.hand.table.result:
        mover = ayse if (await ayse.catch_up()).rack["phase"] != "wait" else await bora.catch_up()
        await mover.play(web.table.state.game.choose(web.hand.view(web.hand.table.turn), "easy"))
        assert (await ayse.catch_up()).table == (await whole.catch_up()).table
    assert web.hand.table.groups
    kinds = [[json.loads(text)["type"] for text in tab.texts] for tab in (ayse, whole)]
    assert kinds[0].count("table") == 1 and "changes" not in kinds[1]
    assert sum(map(len, ayse.texts)) < sum(map(len, whole.texts)) / 2
    again = await web.enter(session=ayse.session)
    assert again.rack == ayse.rack and again.table["felt"] == ayse.table["felt"]


@pytest.mark.parametrize("preset", ["101", "banko"])
async def test_a_kept_rack_is_what_a_fresh_one_would_be(bare, preset):
    table = await bare.start(preset=preset)
    kept = {player: KeptRack() for player in table.state.people}
    while table.now.on_turn is not None:
        await bare.move(table)
        for player, rack in kept.items():
            view = await table.feed.rack(player)
            assert rack.part(view, table.settings) == rack_part(view, table.settings)
