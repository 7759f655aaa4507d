"""The daily 101 at the graphical table."""

import json

from tests.harness.daily import rig
from tests.harness.daily_101 import BEST, lay, rig_101
from tests.harness.web.tabs import hello
from tests.harness.world import controls


async def test_one_draft_goes_between_chat_and_page_and_nothing_sorts_it(web, monkeypatch):
    rig(monkeypatch)
    rig_101(monkeypatch)
    rack = await lay(web, web.ayse, await web.slash(web.ayse, "daily", game="101"), BEST[0])
    (button,) = controls(await web.click(web.ayse, rack, "Graphical table"))
    address, _, token = button["url"].partition("#")
    tab = await web.connect()
    await tab.send({**hello(link=token), "page": "daily101"})
    await tab.until(lambda: tab.table)
    assert address == f"{web.url}/?daily101" and tab.last("arranged")["rows"][:2] == [
        ["R7", "Y7", "K7"],
        ["R1", "R3", "R8"],
    ]
    asks = [("hint", {}), ("sort", {"by": "melds"}), ("plan", {"plan": "open"}), ("play", {"move": "open R1 R2 R3"})]
    assert [(await tab.ask(type, **fields))["type"] for type, fields in asks] == ["declined"] * 4
    await tab.arrange([["K12", "K11", "K10", None, "R1"]])
    assert "Points: 33" in (await web.slash(web.ayse, "daily", game="101")).content
    assert "Points: 133" not in json.dumps(tab.frames)
    await tab.play(f"open {' | '.join(BEST[1:])}")
    await tab.until(lambda: tab.table["result"])
    assert tab.table["result"]["results"] == ["1. Ayşe · 21 points short"]
    assert tab.table["result"]["answers"][1]["melds"] == [meld.split() for meld in BEST]
    assert (await tab.ask("play", move=f"open {' | '.join(BEST)}"))["kind"] == "stale"
    await tab.send(message := {"type": "share", "id": 1000, "day": tab.table["id"]})
    await tab.until(lambda: tab.answers(message))
    assert [post.content.endswith("**21 points short**") for post in web.public()] == [True]
