"""Seeded nonsense. Whatever is logged as an error fails a test."""

import json
import random
from collections import Counter

import pytest

from bot.web.server.socket_reader import ProtocolError, parse
from okey.games import PRESETS
from tests.harness.deals import OPENER, WINNER
from tests.harness.web.tabs import hello

TILES = [f"{colour}{number}" for colour in "RYBK" for number in range(1, 14)] + ["J"]
TEXTS = ["", " ", "\x00", "\n", "{x}", "%s", "<@1>", "**", "\u202eאב", "İı", "²", "٣", "🀄" * 200, "a" * 200, "../"]
JUNK = [*TEXTS, "\ud800", None, True, -1, 2**31, 10**400, 1.5, float("nan"), [], [[]], {}, {"type": "ping"}]


def odd_move(dice, rack):
    def tiles(most):
        return " ".join(dice.choices(dice.choice([rack or TILES, TILES]), k=dice.randint(1, most)))

    group = dice.choice([0, 1, 2, 3, 99999, "٣"])
    groups = " | ".join(tiles(8) for _ in range(dice.randint(1, 4)))
    moves = ["draw", "take", "show", "pass", "return", f"discard {tiles(1)}", f"declare {tiles(1)}", f"open {groups}"]
    moves += [f"lay {groups}", f"add {tiles(3)} {group}", f"add {tiles(1)} {group} low", f"swap {tiles(1)} {group}"]
    return dice.choice([str, str.upper])(dice.choice(moves))


def odd_message(dice, rack=(), table=1, move=1, hand=1):
    """Well formed, and seldom sensible."""

    def near(number):
        return dice.choice([number] * 12 + [0, number + 1, 2**31 - 1])

    def slots():
        return dice.choices([None, *(rack or TILES), "J"], k=dice.randint(0, 24))

    at = {"id": dice.randrange(2**31), "table": near(table)}
    play = {**at, "type": "play", "at_move": near(move), "move": odd_move(dice, rack), "sure": dice.random() < 0.5}
    return dice.choice(
        [
            *[play] * 8,
            {**at, "type": "plan", "at_move": near(move), "plan": dice.choice(["declare", "open", "pairs", "all"])},
            {**at, "type": dice.choice(["start", "leave lobby", "leave", "vote"] + ["back", "hint", "rematch"] * 4)},
            {**at, "type": "resize", "size": near(dice.randint(1, 5))},
            {**at, "type": "side", "side": dice.randint(0, 1)},
            {**at, "type": "level", "level": dice.choice(["easy", "medium", "hard"])},
            {**at, "type": "preset", "preset": dice.choice(list(PRESETS))},
            {**at, "type": "cut", "word": dice.choice(TEXTS)},
            {**at, "type": "sort", "by": dice.choice(["melds", "pairs"])},
            {**at, "type": "review", "hand": near(1), "step": dice.choice([None, 0, 1, 2**31 - 1])},
            {"id": at["id"], "type": dice.choice(["join", "taught"])},
            {"id": at["id"], "type": "language", "language": dice.choice(["auto", "en", "tr", "de", "nl", "fr", "ja"])},
            {"id": at["id"], "type": "tour", "preset": "101"},
            {
                "type": "arrange",
                "table": near(table),
                "hand": near(hand),
                "rows": [slots() for _ in range(near(2) % 5)],
            },
        ]
    )


def mangled(dice):
    message = dice.choice([hello("a", "b"), *[odd_message(dice)] * 9])
    if dice.random() < 0.5:
        return json.dumps({**message, dice.choice([*message, "more"]): dice.choice(JUNK)})
    if "move" in message:
        words = message["move"].split()
        words[dice.randrange(len(words))] = dice.choice([*TEXTS, "|", "low", "R0", "R" + "9" * 150, "R²", "R٣"])
        return json.dumps({**message, "move": " ".join(words)})
    text = json.dumps(message)
    at = dice.randrange(len(text))
    return text[:at] + dice.choice(["", "[" * 2000, '"', "\\", *TEXTS]) + text[at + dice.choice([0, 1, 9, 999]) :]


def test_the_parser_gives_a_message_or_one_refusal():
    dice, outcomes = random.Random(1), Counter()
    for _ in range(5000):
        try:
            parse(mangled(dice))
            outcomes["read"] += 1
        except ProtocolError as error:
            outcomes[error.reason] += 1
    assert outcomes.keys() == {"read", "malformed message"} and min(outcomes.values()) > 100


async def test_odd_hellos_are_answered(web):
    session = (await web.tab(web.ayse)).session
    for text in (text[:35] for text in TEXTS):
        assert await (await web.knock(link=text, session=text)).bye() == ("dead link" if text else "ended")
        tab = await web.enter(session=session, language=text)
        assert tab.last("welcome")["language"] == "en"
        tab.drop()
        await web.connections_are(1)


@pytest.mark.parametrize(("preset", "rack", "seed"), [("cafe", f"{WINNER} B13", 1), ("101", OPENER, 2)], ids=["1", "2"])
async def test_odd_messages_each_get_one_answer_and_harm_no_table(web, monkeypatch, preset, rack, seed):
    dice, answers = random.Random(seed), Counter()
    await web.set(hints="always")
    with monkeypatch.context() as web.monkeypatch:
        web.rig(rack)
        await web.start(2, preset)
    tabs = await web.tabs(web.ayse, web.bora, web.admin)
    await tabs[0].do("plan", plan="open" if preset == "101" else "declare")
    for _ in range(700):
        tab = await dice.choice([tabs[0], tabs[1]] * 3 + [tabs[2]]).catch_up()
        shown = tab.table
        hand = shown["felt"]["number"] if shown["felt"] else 0
        message = odd_message(dice, tab.rack and tab.rack["tiles"], shown["id"], shown["move"], hand)
        await tab.send(message)
        if "id" in message:
            await tab.until(lambda: tab.answers(message))  # noqa: B023
            (answer,) = (await tab.catch_up()).answers(message)
            answers[answer["type"]] += 1
        if dice.random() < 0.03:
            await web.wait(10)
    assert answers["done"] > 30 and answers["declined"] > 200 and answers["arranged"]
    await web.catch_up(*tabs)
    before = web.table and web.table.now
    await web.restart()
    assert (web.table and web.table.state) == (before and before.state)
    assert not any(table["rack"] for table in tabs[2].all("table"))
