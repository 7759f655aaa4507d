import io
import zlib

import pytest
from PIL import Image

from bot.chat.pictures import png
from bot.chat.pictures.canvas import FELT, GOLD, WIDTH, WOOD, blank, to_png
from bot.chat.pictures.rows import rows
from bot.chat.table.public import groups
from bot.chat.table.scene import scene_of
from bot.text.i18n import translator


@pytest.mark.parametrize("deflater", [png.DEFLATER, zlib])
def test_pillow_reads_the_parts_back_one_above_the_other(monkeypatch, deflater):
    monkeypatch.setattr(png, "DEFLATER", deflater)
    content = to_png(blank(3, WOOD), blank(0), blank(2, GOLD, width=10))
    Image.open(io.BytesIO(content)).verify()
    picture = Image.open(io.BytesIO(content)).convert("RGB")
    assert picture.size == (WIDTH, 5)
    corners = [(0, 0), (WIDTH - 1, 2), (0, 3), (9, 4), (10, 4)]
    for corner, colour in zip(corners, (WOOD, WOOD, GOLD, GOLD, FELT), strict=True):
        assert picture.getpixel(corner) == pytest.approx(colour, abs=3)


async def test_groups_in_kept_bands_are_the_picture_of_all_of_them(bare):
    table = await bare.start(preset="101")
    while sum(table.now.hand.table.opened) < 2:
        await bare.move(table)
    scene = scene_of(translator("en"), table.feed.public, bare.store, pictures=True)
    banded, whole = to_png(*groups.bands(scene)), to_png(rows(groups.laid(scene)))
    assert Image.open(io.BytesIO(banded)).tobytes() == Image.open(io.BytesIO(whole)).tobytes()
    stream = banded[banded.index(b"IDAT") + 4 : banded.rindex(b"IEND") - 8]
    assert len(zlib.decompress(stream)) > WIDTH, "which checks the checksum that Pillow does not"
