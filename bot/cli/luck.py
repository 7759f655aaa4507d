"""`okey luck`."""

import json
from pathlib import Path

from bot.cli.failure import Failure
from bot.cli.replay import illegal_move, play, read
from okey.luck.split import split


def luck(file: Path, as_json: bool) -> None:
    record = read(file)
    outcome = play(record)
    if outcome["result"] == "illegal":
        raise illegal_move(record, outcome)
    if outcome["result"] == "unfinished":
        raise Failure(f"{file}: the hand is not finished after its {len(record.moves)} moves, so it has no result.")
    seats = split(record)
    if as_json:
        figures = [{"points": it.points, "luck": round(it.luck, 3), "errors": round(it.errors, 3)} for it in seats]
        print(json.dumps({"seats": figures}))
        return
    print("Seat  Points     Luck   Errors  Luckiest draw      Costliest choice")
    for seat, it in enumerate(seats):
        draw = f"{it.luckiest.tile} in turn {it.luckiest.turn}" if it.luckiest else "none"
        choice = next((f"{worst.made} in turn {worst.turn}, not {worst.better}" for worst in it.mistakes), "none")
        print(f"{seat:4} {it.points:+7} {it.luck:+8.2f} {it.errors:8.2f}  {draw:18} {choice}")
    print("More luck is better for that seat. Errors are the points that its choices cost against the coach's.")
