import re

import discord
import pytest

from bot.chat.table.rack.rack import SORTS
from okey.table.waits import BREAK_SECONDS
from okey.tiles import parse_tile
from tests.harness.deals import JUNK, OPENER, PAIRS, WINNER
from tests.harness.world import alt, controls, fresh, labels, signs
from tests.okey.test_yuzbir import OPEN

TWINS = "J J Y9 R5 R5 K5 R1 B7 B8 B9 K11 Y2 Y13 K1 B12"


def last_move(world):
    return str(world.hand.moves[-1]) if world.hand.moves else None


async def test_a_turn_is_two_clicks_on_a_rack_that_updates_itself(world):
    world.rig(f"{JUNK} K1", WINNER.replace("Y11", "Y7"), stock="Y11")
    await world.start()
    assert "💡" in world.rack(world.bora).content and "Draw" not in labels(world.rack(world.bora))
    await world.tap(world.ayse, "K1")
    assert labels(world.rack(world.bora))[:2] == ["Draw", "Take 🔳1"]
    assert "Ayşe discarded 🔳1" in world.board().content and "**Bora** to play" in world.board().content

    rack = await world.click(world.bora, world.rack(world.bora), "Draw")
    assert fresh(rack) == "🟡11"
    await world.click(world.bora, rack, "Declare")
    (result,) = world.results()
    assert "Bora wins hand 1" in result.content and "Ayşe **18** (-2)" in result.content
    assert "black 5, black 6, black 7, black 8" in alt(result)
    await world.wait(BREAK_SECONDS)
    assert "hand 2" in world.board().content
    assert all(world.rack(person).id > world.board().id for person in world.people)
    assert [len(world.having("sort", world.private(person))) for person in world.people] == [1] * 4


async def test_twins_and_false_jokers_have_a_button_each_and_one_copy_goes(world):
    world.rig(TWINS)
    await world.start()
    assert sum(":discard" in control["custom_id"] for control in controls(world.rack(world.ayse))) == 15
    assert signs(world.rack(world.ayse)).count("🍀🟡9") == 2
    await world.tap(world.ayse, "J")
    assert world.hand.racks[0].count(parse_tile("J")) == 1


async def test_the_bot_asks_before_an_okey_is_discarded_or_a_win_passed_up(world):
    world.rig(TWINS, WINNER.replace("K8", "Y7"), stock="K8")
    await world.start()
    question = await world.tap(world.ayse, "Y9")
    assert "wild" in question.content and last_move(world) is None
    await world.click(world.ayse, question, "No")
    await world.click(world.ayse, await world.tap(world.ayse, "Y9"), "Yes")
    assert last_move(world) == "discard Y9"

    question = await world.click(world.bora, world.rack(world.bora), "Draw")
    assert "would win" in question.content
    await world.click(world.bora, question, "Yes")
    assert "Your rack wins" in (await world.slash(world.bora, "discard", tile="Y7")).content
    assert last_move(world) == "draw"
    await world.slash(world.bora, "discard", tile="Y7")
    assert last_move(world) == "discard Y7" and not world.results()


async def test_declare_without_a_tile_chooses_the_best_finish(world):
    world.rig(f"{PAIRS} Y9")
    await world.start()
    await world.slash(world.ayse, "declare")
    assert "loses 8: the usual 2, doubled for finishing with the okey and seven pairs" in world.results()[0].content


async def test_a_false_declaration_shows_the_best_grouping_privately(world):
    world.rig(WINNER.replace("R3", "R9") + " B13")
    await world.start()
    reply = await world.slash(world.ayse, "declare", tile="B13")
    assert reply.ephemeral and "🔳5 🔳6 🔳7 🔳8" in reply.content and "Left over: ❤️1 ❤️2 ❤️9" in reply.content
    assert "not a win" in (await world.slash(world.ayse, "declare")).content
    assert last_move(world) is None


async def test_autocomplete_offers_each_tile_once_the_least_fitting_first_and_an_okey_last(world):
    world.rig("Y9 R1 R2 R3 B1 B2 B3 K5 K6 K7 R11 B11 K11 R11 Y13")
    await world.start()
    choices = await world.ayse.autocomplete(world.channel, "discard", "tile", "")
    values = [choice["value"] for choice in choices]
    assert len(values) == len(set(values)) == 14 and set(values[:2]) == {"R11", "Y13"} and values[-1] == "Y9"
    assert [c["value"] for c in await world.ayse.autocomplete(world.channel, "discard", "tile", "siyah 6")] == ["K6"]
    assert await world.admin.autocomplete(world.channel, "discard", "tile", "") == []

    for wrong, reason in (("K13", "do not hold 🔳13"), ("banana", "cannot read “banana”")):
        assert reason in (await world.slash(world.ayse, "discard", tile=wrong)).content
    assert last_move(world) is None
    await world.move(world.ayse, f"discard {choices[0]['name']}")
    assert last_move(world) == f"discard {values[0]}"


async def test_a_turkish_k_is_asked_about_and_exact_notation_is_not(world):
    world.rig(TWINS)
    world.locales[world.ayse.id] = "tr"
    await world.start()
    question = await world.slash(world.ayse, "discard", tile="k5")
    assert last_move(world) is None
    offered = [control["custom_id"] for control in controls(question)][:2]
    assert [id.split()[-1] for id in offered] == ["K5", "R5"]
    await world.click(world.ayse, question, id=offered[1])
    assert last_move(world) == "discard R5"


async def test_sorting_is_remembered(world):
    world.rig(TWINS)
    await world.start()
    orders = [signs(await world.click(world.ayse, world.rack(world.ayse), "Sort")) for _ in range(len(SORTS) - 1)]
    assert orders[0].startswith("❤️5 ❤️5 🍀🟡9 🍀🟡9 🟡13 ⭐")
    assert orders[1].startswith("❤️1 ❤️5 ❤️5 🟡2 ")
    assert orders[2].startswith("❤️1 🔳1 🟡2 ")
    await world.restart()
    assert signs(await world.slash(world.ayse, "okey rack")) == orders[2]


async def test_only_the_two_allowed_piles_can_be_looked_through(world):
    world.rig(f"{JUNK} K1", stock="B1 B2 B3 B5 B6")
    await world.start()
    await world.move(world.ayse, "discard K1")
    for tile in ("B1", "B2", "B3", "B5", "B6"):
        person = world.on_turn
        await world.move(person, "draw")
        await world.move(person, f"discard {tile}")
    more = await world.click(world.bora, world.rack(world.bora), "More…")
    piles = alt(await world.click(world.bora, more, "Piles"))
    assert piles.endswith("The pile you take from: black 1, blue 5. Your pile: blue 1, blue 6.")


@pytest.mark.parametrize("because", ["permission", "preference"])
async def test_text_does_the_job_of_pictures(world, because):
    if because == "permission":
        denied = {world.guild.me: discord.PermissionOverwrite(attach_files=False)}
        world.channel = world.guild.create_text_channel("plain", overwrites=denied)
    world.rig(f"{WINNER} B13")
    await world.start()
    if because == "preference":
        for label in ("More…", "Text", "Back"):
            await world.click(world.ayse, world.rack(world.ayse), label)
    rack = world.rack(world.ayse)
    assert not rack.attachments and "❤️1 ❤️2 ❤️3" in signs(rack) and "okey ⭐ is 🟡9 · stock 48" in rack.content
    assert bool(world.board().attachments) == (because == "preference")
    assert "A run: 🔷3 🔷4" in (await world.slash(world.ayse, "okey help")).content
    await world.click(world.ayse, rack, "Declare")
    assert because == "preference" or "🔳5 🔳6 🔳7 🔳8" in world.results()[0].content


async def test_a_table_buried_by_chat_comes_back_down(world):
    await world.start()
    for number in range(8):
        chat = await world.admin.send(world.channel, f"hello {number}")
    await world.move(world.on_turn, world.table.state.game.choose(world.view, "easy"))
    assert world.board().id > chat.id
    before = world.board().id
    await world.slash(world.admin, "okey table")
    assert world.board().id > before


async def test_help_teaches_both_games_with_pictures(world):
    lesson = await world.slash(world.admin, "okey help")
    assert len(lesson.content.split()) < 160, "a minute's reading"
    assert all(word in alt(lesson) for word in ("A run", "A set", "Pairs", "Okey", "False joker"))
    assert "101" in (await world.click(world.admin, lesson, "Okey 101")).content


async def test_an_empty_stock_offers_take_or_pass(world):
    world.rig(f"{JUNK} Y11", WINNER.replace("Y11", "B13"))
    await world.start(2, computers=0)
    await world.move(world.ayse, "discard R4")
    while world.hand.table.stock:
        person = world.on_turn
        await world.move(person, "draw")
        await world.move(person, f"discard {world.hand.fresh if world.hand.table.stock else 'Y11'}")
    assert labels(world.rack(world.bora))[:2] == ["Take 🟡11", "Pass"]
    await world.slash(world.bora, "okey pass")
    assert "void" in world.results()[0].content


async def test_101_shows_the_racks_worth_and_opens_by_click_menu_or_typing(world):
    hidden = "Y2 Y4 Y7 B3 B6 K3 K5 R5"
    world.rig(
        f"{OPENER} {hidden} R3",
        f"{OPENER} {hidden.replace('Y7', 'Y6').replace('Y2', 'Y5')}",
        "B4 B4 R2 R2 K4 K4 Y11 Y11 B7 B7",
        stock="Y13 Y12",
    )
    await world.start(preset="101")
    rack = world.rack(world.ayse)
    worth = re.search(r"Enough to open: \*\*(\d+)\*\*", rack.content)[1]
    await world.click(world.ayse, rack, f"Open: {worth}")
    assert world.hand.table.openings[0].worth == int(worth) >= 106
    await world.tap(world.ayse, "Y7")

    assert "you can use the discard" in world.rack(world.bora).content
    rack = await world.click(world.bora, world.rack(world.bora), "Draw")
    await world.click(world.bora, rack, "Type groups")
    reply = await world.fill_in(world.bora, "kırmızı 10 11 12 13, B10 B11 B12")
    assert "worth 79, and opening needs 101" in reply.content
    await world.click(world.bora, reply, "Edit what I typed")
    await world.fill_in(world.bora, "kırmızı 13 11 12 10, B10 B11 B12 | 7K 8K 9K; R1 B1 K1")
    assert last_move(world) == OPEN
    await world.move(world.bora, "discard Y13")

    rack = await world.click(world.cem, world.rack(world.cem), "Draw")
    menu = next(control for control in controls(rack) if control["custom_id"].startswith("groups"))
    pairs = [option["value"] for option in menu["options"] if option["description"] == "a pair"][:5]
    await world.pick(world.cem, rack, "groups", *pairs)
    assert world.hand.table.openings[2][:2] == (True, 5)


async def test_101_offers_adds_and_swaps_and_asks_before_a_penalty(world):
    world.rig(f"{OPENER.replace('B11', 'Y9')} R3", f"{OPENER} B11 K6 B13 Y2 Y6 R4 R7 K3", stock="Y12")
    await world.start(preset="101")
    await world.move(world.ayse, OPEN.replace("B11", "Y9"))
    assert "2: blue 10–12 ⭐blue 11" in alt(world.board())
    await world.move(world.ayse, "discard R3")
    assert "You cannot use the discard" in world.rack(world.bora).content
    await world.click(world.bora, world.rack(world.bora), "Take")
    await world.click(world.bora, world.rack(world.bora), "Return")
    assert labels(world.rack(world.bora))[0] == "Draw"
    assert not any(label.startswith("Take") for label in labels(world.rack(world.bora)))
    await world.move(world.bora, "draw")
    await world.move(world.bora, OPEN)

    question = await world.tap(world.bora, "K6")
    assert "costs you 101" in question.content
    rack = await world.click(world.bora, question, "No")
    offered = {option["value"] for control in controls(rack) for option in control.get("options", ())}
    assert {"swap B11 2", "add K6 3", "add B13 2"} <= offered
    await world.click(world.bora, rack, "Play all")
    assert not {parse_tile(tile) for tile in ("B11", "K6", "B13", "Y9")} & set(world.hand.racks[1])


async def test_101_is_finished_in_one_click_and_every_score_is_explained(world):
    world.rig(f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 Y9")
    await world.start(preset="101")
    await world.click(world.ayse, world.rack(world.ayse), "Finish!")
    result = world.results()[0].content
    assert "count 4 times, for finishing with the okey and opening and finishing at once" in result
    assert "finished: -101 × 4" in result and result.count("did not open: 202 × 4") == 3
