"""Signs in a finished message: held together on a line, and swapped for faces."""

import io
import re

import pytest
from PIL import Image

from bot.chat.messages.screen import button, choice, menu
from bot.chat.messages.with_emoji import control_with_emoji, text_with_emoji
from bot.chat.pictures.emoji import draw_face
from bot.text import words
from bot.text.parsing.tiles import Reader
from bot.text.signs import FACE_NAMES, break_between_groups, typeset
from okey.tiles import FULL_SET, parse_tile

OKEY = parse_tile("Y9")
IDS = {name: 10**18 + at for at, name in enumerate(FACE_NAMES)}


def signs(tiles):
    return words.signs(map(parse_tile, tiles.split()), OKEY)


def visible(text):
    return re.sub(r"<:(\w+):\d+>", r"[\1]", text).translate({0x2060: "^", 0xA0: "~"})


def test_each_face_is_a_small_picture_of_its_own_with_clear_corners():
    pngs = [draw_face(name) for name in FACE_NAMES]
    assert len(set(pngs)) == 54 and max(map(len, pngs)) < 256 * 1024
    for png in pngs:
        face = Image.open(io.BytesIO(png))
        assert face.size == (128, 128) and face.getpixel((0, 0))[3] == 0 and face.getpixel((64, 64))[3] == 255


@pytest.mark.parametrize(
    ("text", "plain", "with_emoji"),
    [
        ("Took ❤️1, not ❤️13.", "Took ❤️^1, not ❤️^13.", "Took [red_1], not [red_13]."),
        (signs("B8 J Y9"), "🔷^8~🍀^🟡^9~⭐", "[blue_8]~[false_joker]~[okey]"),
        ("🔳1 🔳2  │  🟡3", "🔳^1~🔳^2  │  🟡^3", "[black_1]~[black_2]  │  [yellow_3]"),
        ("`2` ❤️5⭐(🔷5/🔳5)", "`2` ❤️^5^⭐^(🔷^5/^🔳^5)", "`2` [red_5]^[okey]^([blue_5]/^[black_5])"),
        ("a joker 🍀 is", "a joker 🍀 is", "a joker [false_joker] is"),
        ("❤️ red 5, ❤️14, `❤️5` ```\n⭐```", *["❤️ red 5, ❤️14, `❤️5` ```\n⭐```"] * 2),
        (words.escape("`⭐ ❤️7") + " 🔷2 `1`", "\\`^⭐ ^❤️7 🔷^2 `1`", "\\`^⭐ ^❤️7 [blue_2] `1`"),
    ],
)
def test_text(text, plain, with_emoji):
    assert (visible(typeset(text, {})), visible(typeset(text, IDS))) == (plain, with_emoji)


@pytest.mark.parametrize(
    ("tiles", "breaks"),
    [("R8 R9 Y9 R11 R12 R13 R1", 0), ("Y5 Y6 Y7 Y8 J Y10", 0), ("R1 R2 R3 R5 R6 R7", 5), ("R1 B2 K3 Y4 R5 R6 R7", 6)],
)
def test_a_long_run_holds_together_and_a_long_list_may_wrap(tiles, breaks):
    assert typeset(signs(tiles), {}).count(" ") == typeset(signs(tiles), IDS).count(" ") == breaks


def test_faces_and_then_joiners_give_way_before_the_text_does():
    assert visible(text_with_emoji("❤️1, ❤️2", IDS, 60)) == "[red_1], [red_2]"
    assert visible(text_with_emoji("❤️1, ❤️2", IDS, 50)) == "❤️^1, ❤️^2"
    assert text_with_emoji("❤️1, ❤️2", IDS, 9) == "❤️1, ❤️2"


@pytest.mark.parametrize(
    ("label", "face", "left"),
    [
        ("❤️7", "red_7", None),
        ("🍀🟡9 ×2 💡", "false_joker", "×2 💡"),
        ("⭐", "okey", None),
        ("Take 🔳13 💡", "black_13", "Take 💡"),
        ("🔷2を取る", "blue_2", "を取る"),
        ("Swap 🔷2 for the okey", "blue_2", "Swap 🔷2 for the okey"),
        ("Add ❤️1 ❤️2", None, "Add ❤️1 ❤️2"),
        ("Draw", None, "Draw"),
    ],
)
def test_controls(label, face, left):
    emoji = face and {"id": str(IDS[face]), "name": face}
    pressed = control_with_emoji(button(label, "id"), IDS)
    assert (pressed.get("emoji"), pressed.get("label")) == (emoji, left)
    offered = control_with_emoji(menu("❤️1", "id", [choice(label, 1)]), IDS)
    assert offered["placeholder"] == "❤️1"
    assert (offered["options"][0].get("emoji"), offered["options"][0]["label"]) == (emoji, left or label)


def test_a_control_with_an_emoji_of_its_own_or_without_a_face_is_left_alone():
    for control, ids in ((button("❤️7", "id", emoji="💡"), IDS), (button("❤️7", "id"), {"okey": 1})):
        assert control_with_emoji(control, ids) == control


@pytest.mark.parametrize("copy", [lambda text: text, lambda text: re.sub(r"<(:\w+:)\d+>", r"\1", text)])
@pytest.mark.parametrize("ids", [{}, IDS])
def test_what_is_copied_from_a_message_can_be_typed_in(ids, copy):
    reader = Reader(OKEY, languages=("en", "tr"))
    for tile in FULL_SET:
        assert reader.tile(copy(typeset(words.sign(tile, OKEY), ids))) == tile
    groups = tuple(tuple(map(parse_tile, group.split())) for group in ("Y8 J Y10", "R5 Y9 K5"))
    assert reader.groups(copy(typeset(words.grouped(groups, OKEY), ids))) == groups


@pytest.mark.parametrize("style", ["", "-# "])
def test_with_faces_a_line_is_broken_between_groups(style):
    groups = [signs(group) for group in ("R1 B1 K1", "K6 K7 K8 K9", "R9 R10 R11 R12 R13", "B10 B11 B12")]
    text = style + "  │  ".join(groups)
    assert break_between_groups(text).splitlines() == [style + "  │  ".join(two) for two in (groups[:2], groups[2:])]
    assert typeset(text, IDS).count("\n") == 1 and "\n" not in typeset(text, {})


def test_a_group_takes_its_number_to_the_next_line_and_code_is_left_alone():
    first, second = f"`1` {signs('R1 R2 R3 R4 R5 R6 R7 R8')}", f"`2` {signs('B1 B2 B3 B4 B5')}"
    assert break_between_groups(f"{first} {second}") == f"{first}\n{second}"
    code = f"```{signs('R1 R2 R3') * 9}```"
    assert break_between_groups(code) == code


def test_a_computers_name_holds_on_to_its_mark():
    assert visible(typeset("🤖Zeytin, 🤖 2 computers", {})) == "🤖^Zeytin, 🤖 2 computers"
