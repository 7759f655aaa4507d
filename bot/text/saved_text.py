"""Reading text as editors really save it."""

import codecs


def encoding_of(start: bytes) -> str:
    """By the first two bytes: UTF-8 with or without a mark, or UTF-16 as Notepad and PowerShell write it."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def decode(raw: bytes) -> str:
    """Raises UnicodeDecodeError."""
    return raw.decode(encoding_of(raw)).replace("\r\n", "\n").replace("\r", "\n")
