import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.pictures import sprites
from bot.chat.pictures.canvas import FELT, INKS, IVORY, drawable, index
from bot.chat.pictures.rack import rack
from bot.chat.table.public.table import table_screen
from bot.chat.table.rack.rack import SORTS, Aside, rack_screen
from bot.chat.table.scene import Scene
from bot.text.i18n import LANGUAGES, translator
from data.players import Preferences
from data.settings.settings import ServerSettings
from okey.layout import lay_out
from okey.table import lobby
from okey.table.views import PublicView
from okey.tiles import FULL_SET, okey_of, parse_tile, parse_tiles, without
from okey.views import SeatView
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.groups import read_group
from okey.yuzbir.table import Opening
from tests.harness import racks
from tests.harness.deals import hand_of
from tests.harness.limits import check_request
from tests.harness.tables import lobby_of

OKEY = parse_tile("Y9")


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("İğşçöü ı", "İğşçöü ı"),
        ("Дима", "Дима"),
        ("さくら", "さくら"),
        ("Ayşe 민수 王", "Ayşe 민수 王"),
        ("Ali 🎉", "Ali"),
        ("𝓐𝓵𝓲", "Ali"),
        ("𓀀𓀁", ""),
    ],
)
def test_a_name_is_never_drawn_as_boxes(name, drawn):
    assert drawable(name) == drawn


def test_colours_differ_in_shape_and_every_tile_looks_different():
    def shape(colour):
        pixels = sprites.tile(sprites.Look(5, colour), 68, FELT).crop((10, 52, 58, 86)).tobytes()
        return [pixel == index(INKS[colour]) for pixel in pixels]

    for one in range(4):
        for other in range(one):
            assert sum(a != b for a, b in zip(shape(one), shape(other), strict=True)) > 50
    assert len({sprites.tile(sprites.look(tile, OKEY), 68, FELT).tobytes() for tile in FULL_SET}) == 53


def test_the_drawn_tile_is_marked():
    tiles = parse_tiles("R1 R5 K9")
    assert len({rack((), tiles, OKEY, fresh).tobytes() for fresh in (None, *tiles)}) == 4


@given(
    st.integers(0, 10**9).map(random.Random),
    st.sampled_from([("classic", 15), ("101", 22)]),
    st.sampled_from(list(SORTS)),
    st.booleans(),
)
def test_any_rack_in_any_order_fits(dice, game, sort, one_colour):
    tiles, indicator = racks.dealt(dice, game[1], FULL_SET[:28] if one_colour else FULL_SET)
    layout = lay_out(game[0], SeatView(replace(hand_of().table, indicator=indicator), 0, tiles), sort)
    assert sorted(layout.tiles) == sorted(tiles)
    picture = rack(layout.groups, layout.loose, okey_of(indicator))
    assert picture.width == 720 and picture.tobytes().count(index(IVORY)) > 700 * (len(tiles) - 2)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pictures", [True, False])
async def test_22_tiles_and_a_crowded_table_fit_discords_limits(language, pictures):
    settings = ServerSettings(game="101")
    state = lobby.start(lobby_of(settings, [1]), settings, 0).state
    sets = [parse_tiles(f"R{n} B{n} K{n}") for n in range(1, 11)] * 2
    groups = tuple(read_group(tiles, OKEY, at % 4) for at, tiles in enumerate([*sets[:-1], parse_tiles("R10 Y9 K10")]))
    table = replace(hand_of(game="101").table, groups=groups, openings=(Opening(False, 101, 0),) * 4)
    view = SeatView(table, 0, without(FULL_SET, *table.face_up)[-22:])
    assert most_valuable(view.rack, OKEY).groups
    scene = Scene(translator(language), PublicView(state, table, (1, 1)), settings, ("*" * 32,) * 4, pictures)
    layout, best = lay_out("101", view, "melds"), state.game.search(view)
    own, more = (
        rack_screen(scene, view, layout, Preferences(), aside, best) for aside in (None, Aside(shows_all=True))
    )
    check_request("PATCH", "/channels/1/messages/1", {"components": own.to_edit()["view"].to_components()})
    for screen in (table_screen(scene), more):
        check_request("PATCH", "/channels/1/messages/1", {"components": screen.to_edit()["view"].to_components()})
        assert "20" in (screen.file.alt[:1024].rpartition(";")[2] if pictures else screen.text)
