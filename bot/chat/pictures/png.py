"""A paletted picture as a PNG file. Pillow's own writer cannot be given ISA-L.

A 720 x 343 picture of tiles takes 0.47 ms of CPU here, and 0.76 ms by `Image.save(compress_level=1)`: the medians
of seven alternating rounds of 50, on two shared cores. Nearly every move draws a picture.
"""

import struct
import zlib
from importlib import import_module
from importlib.util import find_spec

from PIL import Image

# It is installed only where it has wheels.
_DEFLATER = import_module("isal.isal_zlib") if find_spec("isal") else zlib
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3


def _chunk(kind: bytes, content: bytes = b"") -> bytes:
    return b"".join((struct.pack(">I", len(content)), kind, content, struct.pack(">I", zlib.crc32(kind + content))))


def stacked(parts: tuple[Image.Image, ...], width: int, paper: int, palette: bytes) -> bytes:
    """The parts, one above the other."""
    height = sum(part.height for part in parts)
    # Each line of a PNG begins with the number of its filter, and 0 is none.
    lines = Image.new("P", (1 + width, height), paper)
    lines.paste(0, (0, 0, 1, height))
    top = 0
    for part in parts:
        lines.paste(part, (1, top))
        top += part.height
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, _BITS, _PALETTED, 0, 0, 0))
    pixels = _chunk(b"IDAT", _DEFLATER.compress(lines.tobytes(), 1))
    return b"".join((_SIGNATURE, header, _chunk(b"PLTE", palette), pixels, _chunk(b"IEND")))
