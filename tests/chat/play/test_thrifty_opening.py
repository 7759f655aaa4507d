import re

import pytest

from bot.chat.table.public.groups import signs
from okey.moves import Open
from okey.plans import Plan
from okey.tiles import flatten, parse_tile
from okey.yuzbir.opening import thrifty_offer
from okey.yuzbir.plans import moves_for
from tests.harness.deals import OPENER, hand_of, play
from tests.harness.world import controls, labels

OKEY = parse_tile("Y9")
LOOSE = "Y2 Y4 Y7 B3 B6 K3 K5"
SHORT = OPENER.replace("K8", "K13")


@pytest.mark.parametrize(
    ("rack", "worth", "kept"),
    [
        (f"{OPENER} {LOOSE} R5 Y9", 106, 1),
        (f"{OPENER} {LOOSE} Y9 Y9", 106, 2),
        (f"{SHORT} {LOOSE} Y9 Y9", 108, 1),
        (f"{SHORT} {LOOSE} R5 Y9", None, None),
        (f"{OPENER} {LOOSE} R5 R7", None, None),
        (f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 Y9", 134, 1),
    ],
)
def test_the_thrifty_opening_keeps_all_the_okeys_that_it_can(rack, worth, kept):
    hand = hand_of(rack, game="101")
    view = hand.view(0)
    offer = thrifty_offer(view)
    if worth is None:
        assert offer is None
    else:
        after = hand.apply(*moves_for(view, Plan.THRIFTY, None))
        assert (offer.worth, after.table.openings[0].worth, after.racks[0].count(OKEY)) == (worth, worth, kept)


@pytest.mark.parametrize(("taken", "opens"), [("K10", True), ("Y5", True), ("Y9", False), ("Y12", False)])
def test_the_thrifty_opening_uses_a_taken_tile(taken, opens):
    own = "R5 R7" if taken == "Y9" else "R7 Y9" if taken == "Y5" else "Y13 Y9"
    rack = f"{OPENER} Y3 Y4 B3 B6 K3 K5 {own}"
    hand = play(hand_of(taken, rack, game="101"), f"discard {taken}", "take")
    offer = thrifty_offer(hand.view(1))
    assert bool(offer) == opens
    if offer:
        assert OKEY in hand.apply(Open(offer.groups)).racks[1] and parse_tile(taken) in flatten(offer.groups)


@pytest.mark.parametrize(("answer", "worth", "kept"), [(0, 106, 1), (1, 130, 0)])
async def test_open_asks_before_it_spends_an_okey(world, answer, worth, kept):
    world.rig(f"{OPENER} {LOOSE} R7 Y9")
    await world.start(preset="101")
    question = await world.slash(world.ayse, "okey open")
    answers = [label for label in labels(question) if "the okey" in label][:2]
    assert answers == ["Open: 106, keep the okey", "Open: 130, use the okey"] and not world.hand.moves
    await world.click(world.ayse, question, answers[answer])
    assert (world.hand.table.openings[0].worth, world.hand.racks[0].count(OKEY)) == (worth, kept)


async def test_open_does_not_ask_when_the_okey_is_needed(world):
    world.rig(f"{SHORT} {LOOSE} R5 Y9")
    await world.start(preset="101")
    await world.slash(world.ayse, "okey open")
    assert world.hand.table.openings[0].worth == 108


async def test_the_rack_shows_what_open_will_lay_and_a_menu_the_group_that_it_names(world):
    world.rig(f"{OPENER} {LOOSE} R5 R9")
    await world.start(2, "101")
    (preview,) = [line for line in world.rack(world.ayse).content.splitlines() if "**Open: " in line]
    assert "❤️9❤️10❤️11❤️12❤️13" in re.sub(r"[\s\u2060]", "", preview) and "❤️5" not in preview
    rack = await world.move(world.ayse, "open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9")
    laid = [signs(group, OKEY) for group in world.hand.table.laid]
    assert "**Open: " not in rack.content
    (adding,) = [option for menu in controls(rack) for option in menu.get("options", ()) if "Add" in option["label"]]
    number, _, tiles = adding["description"].partition(": ")
    assert adding["label"].endswith(f"group {number}") and tiles == laid[int(number) - 1]
