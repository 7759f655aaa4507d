import io
import zlib

import pytest
from PIL import Image

from bot.chat.pictures import png
from bot.chat.pictures.canvas import FELT, GOLD, WIDTH, WOOD, blank, to_png


@pytest.mark.parametrize("deflater", [png._DEFLATER, zlib])
def test_pillow_reads_the_parts_back_one_above_the_other(monkeypatch, deflater):
    monkeypatch.setattr(png, "_DEFLATER", deflater)
    content = to_png(blank(3, WOOD), blank(0), blank(2, GOLD, width=10))
    Image.open(io.BytesIO(content)).verify()
    picture = Image.open(io.BytesIO(content)).convert("RGB")
    assert picture.size == (WIDTH, 5)
    corners = [(0, 0), (WIDTH - 1, 2), (0, 3), (9, 4), (10, 4)]
    for corner, colour in zip(corners, (WOOD, WOOD, GOLD, GOLD, FELT), strict=True):
        assert picture.getpixel(corner) == pytest.approx(colour, abs=3)
