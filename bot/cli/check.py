"""`okey check`."""

import io
import json
import sys
from collections.abc import Iterator
from typing import Any, cast

from bot.cli.failure import Failure
from bot.text.parsing.tiles import Reader
from okey import OkeyError, Verdict, judge
from okey.tiles import FALSE_JOKER, okey_of

LONGEST_LINE = 10_000
"""Characters."""


def _judge(tiles: list[str], indicator: str, one_each: bool) -> Verdict:
    turned = Reader().tile(indicator)
    reader = Reader(None if turned == FALSE_JOKER else okey_of(turned))
    rack = map(reader.tile, tiles) if one_each else reader.tiles(" ".join(tiles).replace("|", " "))
    return judge(map(str, rack), str(turned))


def check_rack(tiles: list[str], indicator: str) -> None:
    try:
        verdict = _judge(tiles, indicator, one_each=False)
    except OkeyError as error:
        raise Failure(f"{error}.") from None
    if verdict.wins:
        print(f"Wins with {' and with '.join(verdict.wins)}.")
    else:
        print(f"Does not win: {verdict.distance} {'tile' if verdict.distance == 1 else 'tiles'} away.")
    groups = " | ".join(map(" ".join, verdict.groups))
    for name, value in (("Discard", verdict.discard), ("Groups", groups), ("Left over", " ".join(verdict.loose))):
        if value:
            print(f"{name}: {value}")


def _answer(line: str) -> dict[str, Any]:
    try:
        asked = json.loads(line)
    except (ValueError, RecursionError) as error:
        return {"error": f"not JSON: {getattr(error, 'msg', 'too deep or too long')}"}
    tiles = asked.get("tiles") if isinstance(asked, dict) else None
    listed = isinstance(tiles, list) and all(isinstance(tile, str) for tile in tiles)
    if not (listed or isinstance(tiles, str)) or not isinstance(asked.get("indicator"), str):
        return {"error": 'each line must be like {"indicator": "R4", "tiles": ["B6", "R5", ...]}'}
    try:
        verdict = _judge(asked["tiles"] if listed else [asked["tiles"]], asked["indicator"], listed)
    except OkeyError as error:
        return {"error": str(error)}
    answer = {"wins": verdict.wins, "distance": verdict.distance, "groups": verdict.groups}
    return {**answer, "discard": verdict.discard} if verdict.discard else answer


def _lines() -> Iterator[str | None]:
    """Line by line, so that a program can converse with it. None for one that is too long, which is not kept."""
    if sys.stdin is None:
        raise Failure("Standard input is closed. Pipe the racks in, one a line.")
    source = cast(io.BufferedReader, sys.stdin.buffer)
    try:
        start = source.peek(4)[:4]
    except OSError as error:
        raise Failure(f"Cannot read standard input: {error.strerror}. Pipe the racks in, one a line.") from None
    encoding = json.detect_encoding(start)
    text = io.TextIOWrapper(source, encoding, "strict" if encoding.startswith("utf-16") else "replace")
    try:
        while line := text.readline(LONGEST_LINE + 1):
            yield line if len(line.removesuffix("\n")) <= LONGEST_LINE else None
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
    except UnicodeDecodeError:
        raise Failure("Standard input is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None


def check_lines() -> None:
    for line in _lines():
        if line is None:
            print(
                json.dumps({"error": f"the line is over {LONGEST_LINE:,} characters; write one rack a line"}),
                flush=True,
            )
        elif line := line.strip().strip("\ufeff\x1a"):
            print(json.dumps(_answer(line)), flush=True)
