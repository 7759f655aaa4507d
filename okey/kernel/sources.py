"""The kernel's C files. The build reads this file too, so it imports nothing of the project."""

from pathlib import Path
from zlib import crc32

SOURCES = sorted(Path(__file__).parent.glob("*.[ch]"))


def checksum() -> int:
    return crc32(b"".join(path.read_bytes() for path in SOURCES)) >> 1
