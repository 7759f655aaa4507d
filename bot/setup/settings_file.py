"""Changing some lines of `.env`, and no others."""

import os
import re
import tempfile
from pathlib import Path

from bot.config import read_lines

SETTINGS = Path(".env")


def write_settings(values: dict[str, str], path: Path = SETTINGS) -> None:
    """The file is replaced whole or not at all, and only its owner can read it. Raises BadConfig or OSError."""
    path, lines = path.resolve(), [line.removesuffix("\n") for line in read_lines(path)]
    for name, value in values.items():
        own = [at for at, line in enumerate(lines) if re.match(rf"(?i)\s*(export\s+)?{name}\s*=", line)]
        for at in own:
            lines[at] = f"{name}={value}"
        lines += [] if own else [f"{name}={value}"]
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".env.")
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write("".join(f"{line}\n" for line in lines))
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def where_searched() -> Path:
    return SETTINGS.absolute().parent


def misnamed() -> Path | None:
    """Notepad adds .txt to a name, and Windows then hides that."""
    return next((path for path in map(Path, (".env.txt", "env.txt", "env")) if path.is_file()), None)
