"""From a file's bytes to rows of cells, within the limits."""

import asyncio
import csv
import io
import json
import sys
import zipfile

import charset_normalizer

from bot.text.i18n import N_
from bot.text.imports.cells import Cell, Rows
from bot.text.user_error import UserError

MOST_BYTES, MOST_UNPACKED_BYTES, MOST_ROWS = 5_000_000, 60_000_000, 100_000
_MOST_SECONDS = 30
TOO_LARGE = N_(
    "That file is too large. The limits are 5 MB, 60 MB unpacked, and 100,000 rows. Split it, and import each part."
)
_UNREADABLE = N_("I cannot read that file. Save it as .xlsx, .ods or .csv, without a password.")


async def _sheets_of(content: bytes) -> dict[str, list[list[Cell]]]:
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise UserError(_UNREADABLE) from None
    if unpacked > MOST_UNPACKED_BYTES:
        raise UserError(TOO_LARGE)
    pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-m", "bot.text.imports.workbook")
    reader = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL)
    try:
        async with asyncio.timeout(_MOST_SECONDS):
            output, _ = await reader.communicate(content)
    except TimeoutError:
        raise UserError(TOO_LARGE) from None
    finally:
        if reader.returncode is None:
            reader.kill()
    if len(output) > MOST_UNPACKED_BYTES:
        raise UserError(TOO_LARGE)
    if reader.returncode:
        raise UserError(_UNREADABLE)
    sheets: dict[str, list[list[Cell]]] = await asyncio.to_thread(json.loads, output)
    return sheets


def _split(content: bytes, language: str) -> list[Rows]:
    # Windows-1254 has every letter of German, Dutch and French too. Their accents can pass for Japanese.
    encodings = ["utf_8", "utf_16", "cp932" if language == "ja" else "cp1254"]
    found = charset_normalizer.from_bytes(content, cp_isolation=encodings, threshold=1).best()
    if found is None or "\0" in (text := str(found)):
        raise UserError(_UNREADABLE)
    if max(text.count("\n"), text.count("\r")) > MOST_ROWS:
        raise UserError(TOO_LARGE)
    try:
        return [
            list(csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)) for mark in ";,\t|"
        ]
    except csv.Error:
        raise UserError(_UNREADABLE) from None


async def readings_of(content: bytes, language: str) -> dict[str, list[Rows]]:
    """For each sheet, the ways to read it: a text file has one for each separator. Raises UserError."""
    if len(content) > MOST_BYTES:
        raise UserError(TOO_LARGE)
    if not content.startswith(b"PK"):
        return {"": await asyncio.to_thread(_split, content, language)}
    sheets = await _sheets_of(content)
    if sum(map(len, sheets.values())) > MOST_ROWS:
        raise UserError(TOO_LARGE)
    return {name: [rows] for name, rows in sheets.items()}
