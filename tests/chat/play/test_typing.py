import pytest

from bot.chat.play import typed_moves
from tests.harness.deals import JUNK, OPENER, WINNER
from tests.harness.world import labels
from tests.okey.test_yuzbir import OPEN

LOOSE = "Y2 Y4 Y7 B3 B6 K3"
FINISHER = f"{OPENER} R3 R4 R5 R6 Y2 Y3 Y4 K5 K6"


def moves(world):
    return list(map(str, world.hand.moves))


def filled_in(world):
    return world.last.modal["components"][0]["component"].get("value")


async def test_groups_need_no_commas_and_additions_no_order(world):
    world.rig(f"{OPENER.replace('K8', 'Y9')} R8 R9 R5 {LOOSE}")
    await world.start(preset="101")
    reply = await world.slash(world.ayse, "okey open", groups="red 10 11 12 okey blue 10 11 12")
    assert "more than one way" in reply.content and not moves(world)
    await world.slash(world.ayse, "okey open", groups="red 10 11 12 13 blue 10 11 12 black 7 okey 9 R1 B1 K1")
    await world.slash(world.ayse, "okey add", tiles="R8 R9", group=1)
    assert moves(world) == [OPEN.replace("K8", "Y9"), "add R9 R8 1"]


async def test_a_form_is_reopened_with_its_text_even_after_a_restart(world):
    world.rig(f"{OPENER} {LOOSE}")
    await world.start(preset="101")
    await world.click(world.ayse, world.rack(world.ayse), "Type groups")
    assert not filled_in(world)
    typed = "R10 R11 R12 R13, blu 10 11 12, **@everyone** <@1>"
    reply = await world.fill_in(world.ayse, typed)
    assert reply.ephemeral and "cannot read “blu”" in reply.content and f"`{typed}`" in reply.content
    await world.restart()
    await world.click(world.ayse, reply, "Edit what I typed")
    assert filled_in(world) == typed

    reply = await world.fill_in(world.ayse, "`R10` R11 R12 R13")
    assert "worth 46" in reply.content
    await world.click(world.ayse, reply, "Edit what I typed")
    assert filled_in(world) == "'R10' R11 R12 R13"
    await world.fill_in(world.ayse, ", ".join(OPENER.split()))
    assert moves(world) == [OPEN]


@pytest.mark.parametrize("tile", ["R6", "R3", "K5"])
async def test_101_is_finished_with_the_tile_named(world, tile):
    world.rig(FINISHER)
    await world.start(preset="101")
    await world.slash(world.ayse, "declare", tile=tile)
    assert moves(world)[-1] == f"discard {tile}" and world.hand.table.result.winner == 0


async def test_101_says_why_it_cannot_finish_with_a_tile(world):
    world.rig(f"{OPENER} R3 R4 R5 Y2 Y3 Y4 K5 K6 Y13", JUNK)
    await world.start(preset="101")
    for tile, reason in (("R4", "You can finish with 🟡13"), ("B5", "do not hold 🔷5"), ("pink 5", "read “pink”")):
        assert reason in (await world.slash(world.ayse, "declare", tile=tile)).content
    assert "not your turn" in (await world.slash(world.bora, "declare", tile="R4")).content
    assert not moves(world)
    await world.move(world.ayse, "discard Y13")
    assert "Draw from the stock" in (await world.slash(world.bora, "declare", tile="R4")).content
    await world.move(world.bora, "draw")
    assert "cannot finish yet" in (await world.slash(world.bora, "declare", tile="R4")).content


async def test_101_asks_which_last_tile_a_turkish_k_means(world):
    world.rig(FINISHER)
    world.locales[world.ayse.id] = "tr"
    await world.start(preset="101")
    question = await world.slash(world.ayse, "declare", tile="k6")
    assert not moves(world)
    await world.click(world.ayse, question, next(label for label in labels(question) if "kırmızı 6" in label))
    assert moves(world)[-1] == "discard R6" and world.hand.table.result.winner == 0


async def test_the_wrong_centre_tile_is_answered_with_the_right_one(world):
    world.rig(f"{WINNER} B13")
    await world.start()
    reply = await world.slash(world.ayse, "declare", tile="R2")
    assert reply.ephemeral and "Declare with 🔷13" in reply.content and not moves(world)


@pytest.mark.parametrize("move", ["draw", "take"])
async def test_the_first_draw_asks_before_it_forfeits_the_show(world, move):
    world.rig(f"{JUNK} K1", WINNER.replace("Y11", "Y8").replace("R2", "R9"))
    await world.set(show_indicator="on")
    await world.start()
    await world.move(world.ayse, "discard K1")
    question = await world.slash(world.bora, move)
    assert "indicator's twin" in question.content and moves(world) == ["discard K1"]
    await world.click(world.bora, question, "Yes")
    await world.slash(world.bora, "discard", tile="R9")
    assert moves(world) == ["discard K1", move, "discard R9"]


async def test_the_starter_is_asked_too_but_not_after_showing(world):
    world.rig(f"{JUNK} Y8")
    await world.set(show_indicator="on")
    await world.start()
    assert "indicator's twin" in (await world.slash(world.ayse, "discard", tile="R4")).content
    await world.slash(world.ayse, "okey show")
    await world.slash(world.ayse, "discard", tile="R7")
    assert moves(world) == ["show", "discard R7"]


async def test_the_question_does_not_stop_the_clock(world):
    world.rig(f"{JUNK} Y8")
    await world.set(show_indicator="on")
    await world.set(turn_seconds=30)
    await world.start()
    assert "indicator's twin" in (await world.slash(world.ayse, "discard", tile="R4")).content
    await world.wait(31)
    assert moves(world)[-1].startswith("discard") and len(world.hand.racks[0]) == 14


async def test_more_than_a_rack_holds_is_refused_before_any_search(world, monkeypatch):
    world.rig(f"{OPENER} {LOOSE}")
    await world.start(preset="101")
    with monkeypatch.context() as patch:
        for search in ("readings", "in_order"):
            patch.delattr(typed_moves, search)
        assert (
            "do not hold" in (await world.slash(world.ayse, "okey open", groups="okey okey red" + " 5" * 400)).content
        )
        reply = await world.slash(world.ayse, "okey open", groups="okey okey red" + " 5" * 2990)
        assert "at most 1000 characters" in reply.content
    await world.slash(world.ayse, "okey open", groups=OPENER)
    monkeypatch.delattr(typed_moves, "adding")
    typed = "okey " * 10 + "yellow " + " ".join(map(str, range(1, 14)))
    assert "do not hold" in (await world.slash(world.ayse, "okey add", tiles=typed, group=1)).content
    assert moves(world) == [OPEN]
