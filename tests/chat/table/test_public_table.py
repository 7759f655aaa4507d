"""What the channel is told of a hand: turns, openings, penalties, results, the score sheet and the seal."""

import json
import re
from dataclasses import replace

import pytest

from bot.chat.help.help_screen import _EXAMPLES
from bot.chat.pictures import fonts
from bot.chat.pictures.canvas import drawable, text
from bot.chat.table.public.sheet import sheet_screen
from bot.text import words
from bot.text.i18n import LANGUAGES, translator
from bot.text.table.turns import last_turns
from data.settings.settings import ServerSettings
from okey.table import lobby
from okey.table.past import Summary
from okey.tiles import parse_tile, parse_tiles
from tests.harness.deals import OPENER, WINNER, hand_of, play
from tests.harness.tables import lobby_of
from tests.harness.world import alt, controls, labels

OKEY = parse_tile("Y9")
OPENING = "open R10 R11 R12 R13 | B10 B11 B12 | K7 K8 K9 | R1 B1 K1"
FINISHER = f"{OPENER} Y1 Y2 Y3 Y4 Y5 B4 B5 B6 K13"


def signs(tiles):
    return words.signs(parse_tiles(tiles), OKEY)


def plain(message):
    return message.content.replace(words.NBSP, " ")


def without_pictures(world):
    world.bot.chat.uploads.note_refusal(world.guild.id)


@pytest.mark.parametrize("pictures", [True, False])
async def test_the_table_tells_every_seats_turn_the_opening_and_a_penalty(world, pictures):
    if not pictures:
        without_pictures(world)
    world.rig(f"{OPENER} R9 K2", "B13", stock="K3 K4 K5")
    await world.start(preset="101_rising")
    assert "Opening needs" not in world.board().content
    for move in (OPENING, "add R9 1", "discard K2", "draw", "discard B13", "draw", "discard K4", "draw", "discard K5"):
        await world.move(world.on_turn, move)
    await world.wait(5)
    board = world.board()
    for line in (
        f"Ayşe opened with 106, added {signs('R9')}, and discarded {signs('K2')}.\n",
        f"Bora drew, and discarded {signs('B13')}. ⚠️ Penalty: 101\n",
        f"Cem drew, and discarded {signs('K4')}.\n",
        f"Deniz drew, and discarded {signs('K5')}.\n",
        "Opening needs **107**, or **5** pairs",
    ):
        assert line in board.content
    assert "Penalties in this hand: Bora **101**\n" in plain(board)
    counts = alt(board) if pictures else board.content
    assert "opened with 106 · 7 tiles" in counts and counts.count("21 tiles") == 3
    assert labels(board) == ["My rack", "Score sheet", "Help", "💬", "Join", "Options…", "Leave…"]


def test_a_turn_that_timed_out_says_so():
    table = play(hand_of("R9", stock="K3"), "discard R9", "draw", "discard K3").table
    assert last_turns(translator("en"), table, "AB".__getitem__, (1, 2)) == {
        0: f"A discarded {signs('R9')}.",
        1: f"⏰ Time ran out: B drew, and discarded {signs('K3')}.",
    }


def test_a_discard_is_judged_by_the_table_as_it_was():
    hand = hand_of(f"{OPENER} R9 K2", "R8 R8", game="101", stock="K3 K4 K5 Y1 Y2")
    hand = play(hand, OPENING, "discard K2", "draw", "discard R8", "draw", "discard K4", "draw", "discard K5")
    hand = play(hand, "draw", "add R9 1", "discard Y1")
    assert hand.table.penalties == (101, 0, 0, 0) and [charge.at for charge in hand.table.charges] == [10]
    assert "Penalty" not in last_turns(translator("en"), hand.table, str)[1]
    assert [charge.at for charge in play(hand, "draw", "discard R8").table.charges] == [10, 12]


@pytest.mark.parametrize("pictures", [True, False])
async def test_a_result_shows_the_leftover_racks_and_the_partners_sums(world, pictures):
    if not pictures:
        without_pictures(world)
    world.rig(FINISHER)
    await world.start(preset="101_partners")
    names = [world.person_at(seat).name for seat in range(4)]
    for move in (f"{OPENING} | Y1 Y2 Y3 Y4 Y5 | B4 B5 B6", "discard K13"):
        await world.move(world.on_turn, move)
    (result,) = world.results()
    assert f"{names[0]} -202 + {names[2]} 0 = **-202**" in plain(result)
    assert f"{names[1]} 404 + {names[3]} 404 = **808**" in plain(result)
    for seat in (1, 2, 3):
        rack = world.hand.racks[seat]
        if pictures:
            shown = re.search(rf"{words.SEAT_MARKS[seat]} ([^.]*)\.", alt(result))[1]
            assert sorted(shown.split(", ")) == sorted(words.name(translator("en"), tile, OKEY) for tile in rack)
        else:
            shown = result.content.split(words.SEAT_MARKS[seat])[1].splitlines()[1]
            assert all(words.sign(tile, OKEY) in shown for tile in rack)
    assert not re.search(r"\w{64}", result.content)


async def test_the_score_sheet_is_private_and_outlasts_a_restart_and_the_match(world):
    world.rig(FINISHER)
    await world.start(preset="101_quick")
    assert "No hand has ended yet" in (await world.click(world.admin, world.board(), "Score sheet")).content
    for move in (f"{OPENING} | Y1 Y2 Y3 Y4 Y5 | B4 B5 B6", "discard K13"):
        await world.move(world.on_turn, move)
    await world.wait(30)
    await world.restart()
    for message in (world.results()[0], *world.having("rematch", world.public())):
        sheet = await world.click(world.admin, message, "Score sheet")
        assert sheet.content == world.private(world.admin)[-1].content
        assert sheet.content.split("```")[1].splitlines()[1:] == [
            "   Ayşe   Bora    Cem  Deniz",
            "1  -202*  +404   +404   +404",
            "----------------------------",
            "=  -202    404    404    404",
        ]
    assert len(world.private(world.admin)) == 3
    assert re.search(r"`\w{64}`", (await world.click(world.admin, world.public()[0], "Fairness")).content)


async def test_a_classic_sheet_counts_down_from_the_start(world):
    world.rig(f"{WINNER.replace('Y11', 'K9')} R9")
    await world.start(2, computers=0)
    await world.move(world.ayse, "declare")
    sheet = plain(await world.click(world.bora, world.results()[0], "Score sheet"))
    assert "① Ayşe **20** · ② Bora **18**" in sheet and "Everyone began with 20." in sheet
    assert "\n1     0*    -2\n" in sheet


def test_a_thousand_hands_are_paged_and_names_stay_text():
    settings = ServerSettings(game="101")
    state = lobby.start(lobby_of(settings, [1]), settings, 0).state
    seats = {"dealt": (0, 1, 2, 3), "counted": (None,) * 4, "winner": 0, "out": (), "league": {}}
    hand = Summary(change=(1616,) * 4, totals=(0,) * 4, **seats)
    hands = [replace(hand, totals=(1616 * number,) * 4) for number in range(1, 1001)]
    seen = []
    for page in range(67):
        screen = sheet_screen(translator("en"), state, ("```" * 10, "さくら", "@everyone", "*" * 32), hands, page)
        assert len(screen.text) < 2000 and screen.text.count("```") == 2 and " @everyone" not in screen.text
        seen += map(int, re.findall(r"^ *(\d+) ", screen.text, re.M))
    assert seen == list(range(1, 1001))
    assert [button["disabled"] for button in screen.rows[0]] == [False, True]
    assert sheet_screen(translator("en"), state, "abcd", hands, None).rows == screen.rows


async def test_the_seal_is_on_show_before_a_cut_but_never_whole_in_public(world):
    await world.slash(world.ayse, "okey join")
    commitment = world.table.state.commitment
    assert f"`{commitment[:24]}…`" in world.board().content
    answer = await world.click(world.bora, world.board(), "Fairness")
    assert commitment in answer.content and "Nobody has cut." in answer.content and world.private(world.bora)
    await world.click(world.ayse, world.board(), "Cut")
    assert commitment in json.dumps(world.last.modal)
    await world.fill_in(world.ayse, "*şans*")
    await world.slash(world.ayse, "okey start")
    started = world.public()[0]
    assert r"Cuts: \*şans\*" in (await world.click(world.bora, started, "Fairness")).content
    assert not any(commitment in message.content + str(controls(message)) for message in world.public())
    link = world.table.now.proof.link
    assert not any(link in message.content for message in world.private(world.bora))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_caption_is_drawn_and_the_seal_fits_its_form(language):
    t = translator(language)
    for caption in (*(caption for caption, _ in _EXAMPLES), "Stock", "The last tile"):
        assert drawable(t(caption)) and text(t(caption), 28).width > 20
    assert len(t("Seal: {hash}", hash="0" * 64)) <= 100


def test_a_joined_script_is_not_drawn_without_shaping(monkeypatch):
    monkeypatch.setattr(fonts.features, "check", lambda feature: False)
    assert fonts.runs.__wrapped__("علي") == ()
