"""The rack's message: tiles as buttons, marks, refusals beside the controls, and menus that reach every move."""

import pytest

from bot.chat.messages.heights import wraps
from bot.chat.messages.screen import GOOD, RISKY, button
from bot.text.i18n import LANGUAGES, translator
from bot.text.widths import width
from okey.yuzbir.opening import groups_of
from okey.yuzbir.placing import single_moves
from tests.harness.deals import CROWDED, CROWDED_STOCK, JUNK, OPENER, WINNER
from tests.harness.world import alt, controls, labels, signs, tile_buttons
from tests.okey.test_yuzbir import OPEN

SPARE = "Y3 Y6 Y12 K2 K6 B4 B7 R2 R9"


def options(message):
    (menu,) = [control for control in controls(message) if "options" in control]
    return menu["options"]


async def test_a_classic_turn_uploads_nothing_and_each_meld_has_a_row(world):
    world.rig(WINNER.replace("R3", "R9") + " B13")
    await world.start()
    rack = world.rack(world.ayse)
    rows = [" ".join(button["label"] for button in row["components"]) for row in rack.components if "components" in row]
    assert {"🔷1 🔷2 🔷3", "🔳5 🔳6 🔳7 🔳8"} <= set(rows) and not rack.attachments
    after = await world.tap(world.ayse, "B13")
    assert len(tile_buttons(after)) == 14 and not after.attachments


async def test_melds_keeps_near_melds_together(world):
    world.rig("R10 K10 R1 R4 R7 Y2 Y5 Y12 B3 B6 B9 B13 K8 Y11 K13")
    await world.start()
    assert "❤️10 🔳10" in signs(world.rack(world.ayse))


async def test_a_tile_tapped_too_early_says_why_just_above_the_buttons(world):
    world.rig(f"{JUNK} K1")
    await world.start()
    for person, why in ((world.cem, "It is not your turn yet."), (world.bora, "take the discard first.")):
        if person == world.bora:
            await world.tap(world.ayse, "K1")
        rack = world.rack(person)
        reply = await world.click(person, rack, id=tile_buttons(rack)[0]["custom_id"])
        assert reply.id == rack.id and reply.content.endswith(why)
    assert len(world.hand.moves) == 1


@pytest.mark.parametrize(("preset", "rack"), [("classic", f"{JUNK} K1"), ("101", f"{JUNK} K1")])
async def test_a_hint_marks_the_button_that_makes_its_move(world, preset, rack):
    world.rig(rack)
    await world.start(1, preset=preset)
    for _ in range(3):
        while not world.on_turn:
            await world.wait(2)
        advised, known = world.table.state.game.choose(world.view, "hard"), len(world.hand.moves)
        hinted = await world.click(world.ayse, world.rack(world.ayse), "Hint")
        (marked,) = [control for control in controls(hinted) if "💡" in control.get("label", "")]
        assert marked["style"] == GOOD
        await world.click(world.ayse, hinted, id=marked["custom_id"])
        assert world.hand.moves[known] == advised


async def test_playable_tiles_are_marked_and_a_tap_offers_to_play_them(world):
    world.rig(f"{OPENER} {SPARE}")
    await world.start(preset="101")
    await world.move(world.ayse, OPEN)
    rack = world.rack(world.ayse)
    assert {button["label"] for button in tile_buttons(rack) if button["style"] == RISKY} == {"🔳6 +", "❤️9 +"}
    assert "discarding it costs 101" in rack.content
    await world.click(world.ayse, await world.tap(world.ayse, "K6"), "Add 🔳6 to group 3")
    assert str(world.hand.moves[-1]) == "add K6 3"


async def test_going_back_from_a_penalty_does_not_count_as_a_yes(world):
    world.rig(f"{OPENER} {SPARE}")
    await world.start(preset="101")
    await world.move(world.ayse, OPEN)
    await world.click(world.ayse, await world.tap(world.ayse, "K6"), "No, go back")
    assert "costs you 101" in (await world.slash(world.ayse, "discard", tile="K6")).content
    assert world.hand.table.penalties[0] == 0


async def test_a_long_menu_has_pages_and_starts_with_the_best_play(world):
    mine = "R5 Y5 B5 K5 R2 R2 R8 R9 Y2 Y3 Y9"
    world.rig(f"R10 R11 R12 B10 B11 B12 K9 K10 K11 K12 {mine} B1", "Y10 Y11 Y12 K6 K7 K8 B6 B7 B8 R6 Y6 K6 R3 B3 K3")
    await world.start(preset="101")
    await world.move(world.ayse, "open R10 R11 R12 | B10 B11 B12 | K9 K10 K11 K12")
    await world.move(world.ayse, "discard B1")
    await world.move(world.bora, "draw")
    await world.move(world.bora, "open Y10 Y11 Y12 | K6 K7 K8 | B6 B7 B8 | R6 Y6 K6 | R3 B3 K3")
    while world.on_turn != world.ayse or not world.hand.table.has_drawn:
        await world.move(world.on_turn, f"discard {world.view.rack[-1]}" if world.hand.table.has_drawn else "draw")
    legal = {str(move) for move in single_moves(world.view)}
    assert len(legal) > 25
    seen = []
    while len(seen) < len(legal):
        *page, more = options(world.rack(world.ayse))
        seen += [option["value"] for option in page]
        await world.pick(world.ayse, world.rack(world.ayse), "play", more["value"])
    assert sorted(seen) == sorted(legal) and options(world.rack(world.ayse))[0]["value"] == seen[0]
    best = world.table.state.game.search(world.view).moves[0]
    assert seen.index(str(best).split(" | ")[0]) < 8


async def test_groups_picked_on_one_page_are_kept_on_the_next(world):
    world.rig(f"{OPENER} Y9 Y10 Y11 Y12 K10 K11 R2 B4 K2")
    await world.start(preset="101")
    assert len(groups_of(world.view.rack, world.hand.table.okey, False)) > 25
    first, *_, more = options(world.rack(world.ayse))
    rack = await world.pick(world.ayse, world.rack(world.ayse), "groups", first["value"], more["value"])
    assert [option["label"] for option in options(rack) if option.get("default")] == [first["label"]]
    assert not world.hand.moves


async def test_what_a_long_rack_has_no_room_for_is_one_press_away(world):
    world.rig(f"{OPENER} {SPARE}")
    await world.start(preset="101")
    more = await world.click(world.ayse, world.rack(world.ayse), "More…")
    assert {"Piles", "Text", "Type groups…"} <= set(labels(more))
    assert len(tile_buttons(await world.click(world.ayse, more, "Back"))) == 22


async def test_a_turn_brings_a_buried_rack_back_down(world):
    world.rig(f"{JUNK} K1")
    await world.start()
    waiting = world.rack(world.cem).id
    for number in range(3):
        chat = await world.admin.send(world.channel, f"hello {number}")
    await world.tap(world.ayse, "K1")
    (rack,) = world.having("sort", world.private(world.bora))
    assert rack.id > chat.id and "Draw" in labels(rack) and world.rack(world.cem).id == waiting
    assert (await world.click(world.bora, rack, "Draw")).id == rack.id


async def crowded(world):
    """Ayşe has drawn and can open, and the computers have laid sixteen groups."""
    world.rig(*CROWDED, stock=CROWDED_STOCK)
    await world.start(1, preset="101")
    await world.tap(world.ayse, "Y1")
    while not world.on_turn:
        await world.wait(2)
    assert len(world.hand.table.groups) == 16
    return await world.click(world.ayse, world.rack(world.ayse), "Draw")


@pytest.mark.parametrize("pictures", [True, False])
async def test_a_rack_shows_only_the_groups_of_use_and_the_whole_table_is_one_press_away(world, pictures):
    rack = await crowded(world)
    if not pictures:
        for label in ("More…", "Text", "Back"):
            rack = await world.click(world.ayse, rack, label)
    assert "`" not in rack.content and not rack.attachments and "Enough to open: **130**" in rack.content
    assert labels(rack)[:2] == ["Open: 112", "With okey: 130"]
    more = await world.click(world.ayse, rack, "More…")
    assert all(f"{number}: " in alt(more) if pictures else f"`{number}`" in more.content for number in range(1, 17))
    opened = await world.click(world.ayse, more, "Open: 112")
    assert "Your tiles fit: `3` 🔳3🔳4🔳5🔳6 `4`" in opened.content and "`1`" not in opened.content


async def test_the_question_about_a_penalty_names_the_tile_and_shows_its_group(world):
    await crowded(world)
    question = (await world.tap(world.ayse, "K6")).content
    assert "🔳6 fits group 15, so" in question and question.endswith("`15` 🔳3🔳4🔳5")


async def test_the_tip_about_opening_goes_once_the_player_has_opened(world):
    world.rig(f"{OPENER} {SPARE}")
    await world.start(preset="101")
    await world.move(world.ayse, OPEN)
    tip = "Open with runs and sets"
    assert tip in world.rack(world.bora).content and tip not in world.rack(world.ayse).content


async def test_the_score_sheet_has_room_for_the_computers_names(world):
    world.rig(f"{WINNER} B13")
    await world.start(1)
    await world.click(world.ayse, world.rack(world.ayse), "Declare")
    sheet = await world.click(world.ayse, world.results()[0], "Score sheet")
    grid = sheet.content.split("```")[1].splitlines()[1:]
    assert grid[0].split()[1:] == ["Zeytin", "Tarçın", "Boncuk"] and max(map(len, grid)) <= 30


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_controls_for_opening_fit_their_rows(language):
    t = translator(language)
    for other in ("With okey: {points}", "Both okeys: {points}"):
        row = [t("Open: {points}", points=112), t(other, points=130) + " 💡"]
        assert not wraps([button(label, "id") for label in row]), row
    assert width(t("Or pick your own groups…")) < 250
