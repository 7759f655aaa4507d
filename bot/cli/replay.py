"""`okey replay`."""

import json
import re
from pathlib import Path
from textwrap import shorten
from typing import Any

from bot.cli.failure import Failure
from bot.text.i18n import translator
from bot.text.refusals import explain
from okey.errors import BadRecord, FalseProof, IllegalMove
from okey.proof import verify
from okey.record import Record
from okey.table.refusal import Refusal

LARGEST = 1_000_000


def read(file: Path) -> Record:
    try:
        with file.open("rb") as source:
            raw = source.read(LARGEST + 1)
        if len(raw) > LARGEST:
            raise BadRecord("it is over 1 MB, and a hand's record is a few kB. Is it the right file?")
        return Record.parse(raw.decode(json.detect_encoding(raw)))
    except OSError as error:
        raise Failure(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        raise Failure(f"{file}: byte {error.start} is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None
    except BadRecord as error:
        raise Failure(f"{file}: {error}") from None


def play(record: Record) -> dict[str, Any]:
    states = []
    try:
        for state in record.states():
            states.append(state)
    except IllegalMove as error:
        return {
            "result": "illegal",
            "move": len(states),
            "reason": explain(translator("en"), Refusal(error.rule, error.facts)).replace("\n", " "),
        }
    table = states[-1].table
    result = table.result
    return {
        "result": result.kind if result else "unfinished",
        "winner": result.winner if result else None,
        "points": list(table.points),
    }


def illegal_move(record: Record, outcome: dict[str, Any]) -> Failure:
    move = shorten(str(record.moves[outcome["move"] - 1]), 120)
    return Failure(f"Move {outcome['move']} ({move}) is illegal: {outcome['reason']}", 1)


def replay(file: Path, commitment: str | None, as_json: bool) -> None:
    if commitment is not None:
        commitment = commitment.strip().strip("`")
        if not re.fullmatch(r"[0-9a-fA-F]{64}", commitment):
            raise Failure("--commitment must be the 64 hexadecimal characters that Fairness shows.")
    record = read(file)
    proven = record.proof is not None or commitment is not None
    try:
        if proven:
            verify(record, commitment)
    except FalseProof as error:
        if as_json:
            print(json.dumps({"result": "false_proof", "reason": str(error)}))
        raise Failure(f"The proof fails: {error}.", 1) from None

    outcome = play(record)
    if record.quarters:
        outcome["quarters"] = True
    if as_json:
        print(json.dumps(outcome))
    if outcome["result"] == "illegal":
        raise illegal_move(record, outcome)
    if as_json:
        return
    endings = {"void": "The hand is void", "exhausted": "The stock ran out", "unfinished": "The hand is unfinished"}
    print(f"{endings.get(outcome['result'], 'Seat {winner} wins').format(**outcome)} after {len(record.moves)} moves.")
    print("Points:", " ".join(f"{points:+}" for points in outcome["points"]))
    if record.quarters:
        print("The stock was in quarters, one for each seat, as in duplicate play.")
    if record.proof is None:
        print("The record has no proof of its deal.")
    elif commitment:
        print("The proof holds, and leads to the commitment given.")
    else:
        shown_by = "round" if record.quarters else "lobby"
        print(f"The proof holds. Compare its commitment with the {shown_by}'s: {record.proof.commitment}")
