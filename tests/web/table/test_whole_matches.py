"""Whole matches over sockets, from the lobby to the rematch."""

from collections import Counter

import pytest

from okey.table.waits import BREAK_SECONDS, COMPUTER_SECONDS


def check_counts(web, tabs):
    hand = web.hand
    for tab in tabs:
        chairs, felt = tab.table["chairs"], tab.table["felt"]
        assert [chair["tiles"] for chair in chairs] == [len(rack) for rack in hand.racks]
        assert Counter(tab.rack["tiles"]) == Counter(map(str, hand.racks[tab.table["mine"]]))
        laid = sum(len(group["tiles"]) for group in felt["groups"])
        if not felt["is_over"]:
            piled = sum(map(len, hand.table.piles))
            assert sum(chair["tiles"] for chair in chairs) + laid + piled + felt["stock"] + 1 == 106


async def play_hand(web, table, tabs, made):
    """Each plays as the coach advises."""
    while not tabs[0].table["felt"]["is_over"]:
        check_counts(web, tabs)
        turn = tabs[0].table["felt"]["turn"]
        if tab := next((tab for tab in tabs if tab.table["mine"] == turn), None):
            hint = await tab.ask("hint")
            word = hint["move"].split()[0]
            assert hint["at_move"] == tab.table["move"] and hint["text"] and "**" not in hint["text"]
            assert word not in ("draw", "take", "open") or word in tab.rack["can"]
            if len(hint["turn"]) > 1:
                known = len(table.now.hand.moves)
                await tab.do("plan", plan="hint")
                assert list(map(str, table.now.hand.moves[known:])) == hint["turn"]
                made.update(move.split()[0] for move in hint["turn"])
                for tab in tabs:
                    await tab.catch_up()
                continue
            answer = await tab.ask("play", move=hint["move"], sure=False)
            if answer["type"] != "done":
                assert answer["kind"] == "doubt"
                await tab.play(answer["move"])
            made[word] += 1
        else:
            await web.wait(COMPUTER_SECONDS)
        for tab in tabs:
            await tab.catch_up()
    for tab in tabs:
        assert [chair["tiles"] for chair in tab.table["chairs"]] == [len(rack) for rack in table.now.hand.racks]


@pytest.mark.parametrize(("game", "hands"), [("classic", 2), ("101", 1)])
async def test_a_whole_match_and_its_rematch(web, game, hands):
    await web.set(hints="always")
    if game == "classic":
        await web.set(match_end="hands", hands=hands)
    for person in web.people[:3]:
        await web.slash(person, "okey join")
    ayse, bora, cem = tabs = await web.tabs(*web.people[:3])
    watcher, table = await web.tab(web.admin), web.table

    if game == "101":
        await ayse.do("preset", preset="101_quick")
    await cem.do("leave lobby")
    await cem.do("join")
    await bora.do("level", level="easy")
    await bora.do("resize", size=4)
    await bora.do("cut", word="çay")
    assert (bora.table["game"], bora.table["lobby"]["level"]) == (game, "easy")
    assert [chair["cut"] for chair in bora.table["chairs"]] == ["", "çay", ""]
    await ayse.do("start")

    made, points = Counter(), []
    for number in range(1, hands + 1):
        await web.catch_up(*tabs)
        assert (await ayse.ask("review", hand=number, step=None))["type"] == "declined"
        await play_hand(web, table, tabs, made)
        points.append(list(table.now.hand.table.points))
        scores = (await watcher.catch_up()).last("scores")
        assert [row["changes"] for row in scores["sheet"]] == points and scores == ayse.last("scores")
        shown = [sorted(tile for group in rack["groups"] for tile in group) for rack in scores["result"]["racks"]]
        assert shown == [sorted(map(str, rack)) for rack in table.now.hand.racks]
        await web.wait(BREAK_SECONDS)
    assert made.keys() >= ({"draw", "take", "discard"} | ({"open", "add"} if game == "101" else {"declare"}))
    assert ayse.table["stage"] == "closed" and web.table is None and len(web.results()) == hands
    assert {p["seat"]: p["points"] for p in scores["closing"]["placings"]} == dict(enumerate(table.state.match.points))

    review = await ayse.ask("review", hand=hands, step=None)
    assert review["lessons"] is not None and len(review["distances"]) == 4
    assert (await watcher.ask("review", hand=hands, step=None))["lessons"] is None
    first, last = [await watcher.ask("review", hand=hands, step=step) for step in (0, 9999)]
    dealt = [sorted(tile for group in rack["groups"] for tile in group) for rack in first["racks"]]
    assert dealt == [sorted(map(str, rack)) for rack in table.now.hand.setup.racks]
    assert last["step"] == review["steps"][-1] == len(table.now.hand.moves)
    assert last["racks"] == scores["result"]["racks"]

    for tab in tabs:
        tab.drop()
    await web.restart()
    tabs = [await web.enter(session=tab.session) for tab in tabs]
    assert tabs[0].last("scores") == scores and tabs[0].table["stage"] == "closed"
    for tab in tabs:
        await tab.do("rematch", table=1)
    await web.catch_up(*tabs)
    assert {(tab.table["id"], tab.table["stage"], tab.table["game"]) for tab in tabs} == {(2, "playing", game)}
    assert tabs[0].last("scores")["sheet"] == []
    check_counts(web, tabs)
