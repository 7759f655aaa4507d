"""A paletted picture as a PNG file. Pillow's own writer cannot be given ISA-L.

A 720 x 307 picture of tiles takes 0.37 ms of CPU here, and 0.68 ms by `Image.save(compress_level=1)`: the medians
of seven alternating rounds of 50, on two shared cores. Nearly every move draws a picture, and a band that has not
changed is not compressed again.
"""

import struct
import zlib
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from PIL import Image

# It is installed only where it has wheels.
DEFLATER = import_module("isal.isal_zlib") if find_spec("isal") else zlib
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3
_ZLIB_HEADER, _LAST_BLOCK, _ADLER_BASE = b"\x78\x01", b"\x03\x00", 65521


def _chunk(kind: bytes, content: bytes = b"") -> bytes:
    return b"".join((struct.pack(">I", len(content)), kind, content, struct.pack(">I", zlib.crc32(kind + content))))


class Band(NamedTuple):
    """Full lines of a picture, compressed by themselves, so that they can serve again in the next."""

    height: int
    deflated: bytes
    checksum: int
    """Adler-32."""


def band(part: Image.Image) -> Band:
    # Each line of a PNG begins with the number of its filter, and 0 is none. Pillow can put one at each line's end.
    padded = part.tobytes("raw", "P", 1 + part.width)
    first, rest = padded[-1:], memoryview(padded)[:-1]
    deflater = DEFLATER.compressobj(1, zlib.DEFLATED, -zlib.MAX_WBITS)
    deflated = deflater.compress(first) + deflater.compress(rest) + deflater.flush(zlib.Z_SYNC_FLUSH)
    return Band(part.height, deflated, DEFLATER.adler32(rest, DEFLATER.adler32(first)))


def _checksum(bands: Sequence[Band], width: int) -> int:
    """Of all their lines, from each band's own."""
    low, high = 1, 0
    for one in bands:
        high = (high + (one.checksum >> 16) + one.height * (1 + width) * (low - 1)) % _ADLER_BASE
        low = (low + (one.checksum & 0xFFFF) - 1) % _ADLER_BASE
    return high << 16 | low


def stacked(bands: Sequence[Band], width: int, palette: bytes) -> bytes:
    """The bands, one above the other."""
    height = sum(one.height for one in bands)
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, _BITS, _PALETTED, 0, 0, 0))
    stream = (_ZLIB_HEADER, *(one.deflated for one in bands), _LAST_BLOCK, struct.pack(">I", _checksum(bands, width)))
    return b"".join((_SIGNATURE, header, _chunk(b"PLTE", palette), _chunk(b"IDAT", b"".join(stream)), _chunk(b"IEND")))
