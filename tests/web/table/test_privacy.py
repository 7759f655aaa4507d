"""A socket is sent only its own view, and does only what its session may."""

import json
from itertools import groupby

import pytest

from tests.harness.deals import JUNK, OPENER, WINNER

LOOKS = [("hint", {}), ("sort", {"by": "melds"}), ("review", {"hand": 1, "step": None})]
LOOKS += [("review", {"hand": 1, "step": 0}), ("play", {"move": "discard Y9"}), ("play", {"move": "swap Y9 1"})]


async def traffic(make_web, monkeypatch, folder, preset, racks, seed, moves):
    """All that Ayşe and a watcher are sent, but for their tokens, the ids of Discord and the commitment."""
    monkeypatch.setenv("OKEY_DATABASE", str(folder / f"{seed}.sqlite3"))
    async with make_web() as web:
        web.rig(*racks, seed=seed, stock=f"B5 {'B6' if seed == 1 else 'Y6'} Y4 K4")
        await web.set(hints="always")
        await web.start(preset=preset)
        tabs = await web.tabs(web.ayse, web.admin)
        for move in moves:
            await (web.wait(move) if isinstance(move, int) else web.move(web.on_turn, move))
            await web.catch_up(*tabs)
            for tab in tabs:
                for type, fields in LOOKS:
                    await tab.ask(type, **fields)
        assert len(web.hand.moves) == sum(isinstance(move, str) for move in moves)
        sent = [[json.dumps(frame, ensure_ascii=False) for frame in tab.frames[1:]] for tab in tabs]
        commitment = web.table.state.commitment
        # Whether a table is sent once or twice over depends on when its writer ran.
        return [[text.replace(commitment, "") for text, _ in groupby(texts)] for texts in sent], web.hand.racks


@pytest.mark.parametrize(
    ("preset", "mine", "one", "other", "opening"),
    [
        ("classic", f"{JUNK} R9", (f"{WINNER}", "Y9 Y9 K3"), ("Y9 R1", "K3"), []),
        (
            "101",
            f"{JUNK} R9 Y2 Y2 Y7 Y7 Y10 Y10 Y13",
            (f"{OPENER} Y9 Y9", "K3"),
            (f"{OPENER} B2 B3", "K3 Y9"),
            ["open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1"],
        ),
    ],
    ids=["classic", "101"],
)
async def test_no_message_depends_on_hidden_tiles(make_web, monkeypatch, tmp_path, preset, mine, one, other, opening):
    moves = ["discard R9", 25, "draw", *opening, "discard B5", "draw", "discard K3", "draw", "discard Y4", 5, "draw"]
    first, first_racks = await traffic(make_web, monkeypatch, tmp_path, preset, (mine, *one), 1, moves)
    second, second_racks = await traffic(make_web, monkeypatch, tmp_path, preset, (mine, *other), 2, moves)
    assert [a == b for a, b in zip(first_racks, second_racks, strict=True)] == [True, False, False, False]
    player, watcher = map("".join, first)
    assert '"fresh": "K4"' in player and '"type": "hint"' in player
    assert "Bora drew" in watcher and "K4" not in watcher
    assert first == second


async def test_a_watcher_never_gains_a_seat_and_changes_nothing_of_its_asker(web):
    web.rig(f"{JUNK} K1")
    watcher = await web.tab(web.ayse)
    assert "watching" in (await watcher.ask("join"))["text"] and web.table is None
    await web.slash(web.ayse, "okey join")
    await watcher.catch_up()
    in_lobby = [("start", {}), ("resize", {"size": 2}), ("side", {"side": 1}), ("level", {"level": "hard"})]
    in_lobby += [("preset", {"preset": "101"}), ("cut", {"word": "x"}), ("leave lobby", {}), ("rematch", {})]
    at_play = [("play", {"move": "discard K1"}), ("plan", {"plan": "declare"}), ("sort", {"by": "pairs"})]
    at_play += [(type, {}) for type in ("hint", "vote", "back", "leave", "join", "taught")]
    asker = web.bot.store.players.find(web.guild.id, web.ayse.id)

    for client_messages in (in_lobby, at_play):
        before = web.table.now
        for type, fields in [*client_messages, ("tour", {"preset": "101"})]:
            assert "watching" in (await watcher.ask(type, **fields))["text"]
        assert web.table.now is before
        await web.slash(web.ayse, "okey start")
        await watcher.catch_up()
    await watcher.arrange([["K1"]])
    await watcher.do("language", language="tr")
    assert watcher.table["title"] == "Klasik Okey"

    assert web.bot.store.players[asker.id] == asker and web.bot.hall.arrangements.of(web.table.state, asker.id) is None
    await web.restart()
    for tab in (watcher, await web.enter(session=watcher.session)):
        assert {(table["mine"], table["rack"]) for table in tab.all("table")} == {(None, None)}
        assert not tab.all("arranged")


async def test_a_watchers_language_makes_no_work_for_the_others(web):
    await web.start(1)
    player, watcher = await web.tabs(web.ayse, web.admin)
    seen = len((await player.catch_up()).frames)
    await watcher.do("language", language="de")
    assert len((await player.catch_up()).frames) == seen


async def test_a_session_reaches_no_other_channel(web):
    web.rig(f"{WINNER} B13")
    other = web.guild.create_text_channel("other")
    await web.start(2, "cafe", other)
    await web.slash(web.ayse, "declare", other)
    there = web.bot.hall.at(other.id)
    await web.slash(web.ayse, "okey join")
    tab, before = await web.tab(web.ayse), there.now

    for step in (None, 0):
        assert "no such finished hand" in (await tab.ask("review", table=1, hand=1, step=step))["text"]
    for type, fields in [("leave", {}), ("vote", {}), ("sort", {"by": "melds"}), ("play", {"move": "draw"})]:
        assert (await tab.ask(type, table=1, **fields))["text"] == "This table has closed."
    await tab.send({"type": "arrange", "table": 1, "hand": 1, "rows": [["R1"]]})
    await tab.do("leave lobby")
    assert (await tab.ask("rematch", table=1))["type"] == "declined" and web.table is None
    assert there.now is before and web.bot.hall.arrangements.of(there.state, there.state.people[0]) is None
    assert {table["id"] for table in tab.all("table")} == {2}
    assert (await (await web.tab(web.ayse, other)).ask("review", hand=1, step=0))["type"] == "step"


async def test_a_player_who_has_left_is_sent_the_rack_no_more(web):
    await web.start(2)
    tab = await web.tab(web.ayse)
    await tab.do("leave")
    assert tab.rack is None and (await tab.ask("sort", by="melds"))["type"] == "declined"


async def test_names_are_sent_as_they_are_with_no_markup_of_ours(web):
    web.people[0] = web.ayse = web.member("<img src=x> **_a_**")
    web.rig(f"{JUNK} K1")
    await web.start(1)
    tab = await web.tab(web.ayse)
    await tab.play("discard K1")
    assert tab.table["chairs"][0]["name"] == "<img src=x> **_a_**"
    assert tab.table["felt"]["last_move"].startswith("<img src=x> **_a_** discarded")
