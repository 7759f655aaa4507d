import io
import json
import sys
from pathlib import Path

import pytest

from bot.cli import main
from okey.games import GAMES
from okey.record import Record
from tests.harness.deals import JUNK, PAIRS, WINNER, hand_of, play


@pytest.fixture
def okey(monkeypatch, capsys):
    def run(command, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["okey", *command.split()])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def record():
    hand = play(hand_of(f"{JUNK} K1", WINNER, stock="B9"), "discard K1", "draw", "declare B9")
    return json.loads(Record.of(GAMES["classic"], hand).to_json())


def saved(record):
    Path("hand.json").write_text(json.dumps(record))
    return "hand.json"


def test_check(okey):
    status, out, _ = okey(f"check --indicator y8 {WINNER.replace('R1 ', 'kırmızı 1 ').replace('K7', 'okey')} B13")
    assert status == 0 and out.startswith("Wins with melds.\nDiscard: B13\n")
    status, out, _ = okey(f"check --indicator Y8 {WINNER.replace('R3', 'R9')}")
    assert status == 0 and out.startswith("Does not win: 1 tile away.") and "Left over: R1 R2 R9" in out
    assert okey("check --indicator Y8 R1 R2") == (2, "", "okey: a rack holds 14 or 15 tiles, not 2.\n")
    assert okey("check R1")[0] == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_check_jsonl_answers_each_line_in_order(okey, encoding):
    asked = [{"indicator": "Y8", "tiles": tiles.split()} for tiles in (PAIRS, "R1", f"{WINNER} Y9")]
    lines = [
        json.dumps(asked[0]),
        "",
        "{",
        " " + json.dumps(asked[1]),
        "[1]",
        '{"indicator": "Y8", "tiles": [1]}',
        json.dumps(asked[2]),
    ]
    status, out, _ = okey("check --jsonl", "\r\n".join(lines).encode(encoding))
    first, *faults, last = map(json.loads, out.splitlines())
    assert (status, first["wins"], first["distance"], len(first["groups"])) == (0, ["pairs"], 0, 7)
    assert [list(fault) for fault in faults] == [["error"]] * 4
    assert (last["wins"], last["discard"]) == (["melds"], "Y9")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_reads_a_record_as_notepad_saves_it(okey, record, encoding):
    Path("hand.json").write_bytes(json.dumps(record, indent=2).replace("\n", "\r\n").encode(encoding))
    assert okey("replay hand.json --json") == (0, '{"result": "win", "winner": 1, "points": [-2, 0, -2, -2]}\n', "")


def test_replay_of_an_unfinished_or_illegal_hand(okey, record):
    _, out, _ = okey(f"replay {saved({**record, 'moves': ['discard K1']})} --json")
    assert json.loads(out) == {"result": "unfinished", "winner": None, "points": [0, 0, 0, 0]}
    status, out, _ = okey(f"replay {saved({**record, 'moves': ['discard K1', 'draw', 'take']})} --json")
    assert (status, json.loads(out)["move"]) == (1, 3) and "already drawn" in json.loads(out)["reason"]
    assert okey(f"replay {saved(record)} --commitment {'0' * 64}")[::2] == (
        1,
        "okey: The proof fails: the record has no proof.\n",
    )


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"moves": ["discard K1", "jump"]}, "moves[1]: 'jump' is not a move"),
        ({"stock": ["R0"]}, "stock[0]: 'R0' is not a tile"),
        ({"stock": []}, "not the 106 tiles: missing"),
        ({"starter": 1}, "racks[0]: needs 14 tiles, not 15"),
        ({"starter": 9}, "starter"),
        ({"racks": 5}, "racks:"),
        ({"game": "101"}, "racks[0]: needs 22"),
        ({"game": "chess"}, "game: must be 'classic' or '101'"),
        ({"rules": {"pairz": False}}, "rules.pairz"),
        ({"rules": {"start_points": 0}}, "rules.start_points"),
        ({"format": 2}, "upgrade okey-bot"),
        ({"proof": {"link": "x"}}, "proof.commitment: is missing"),
    ],
)
def test_a_broken_record_gets_a_message_that_names_the_place(okey, record, change, place):
    status, out, err = okey(f"replay {saved(record | change)}")
    assert (status, out, err.count("\n")) == (2, "", 1) and place in err


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b'{\n "a": ,}', "line 2, column 7"),
        (b" " * 1_000_001, "over 1 MB"),
        (b"[" * 100_000, "too deeply"),
        (b"\x89PNG", "byte 0"),
        (b"[]", "one JSON object"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_record(okey, content, complaint):
    Path("hand.json").write_bytes(content)
    status, _, err = okey("replay hand.json")
    assert status == 2 and complaint in err


@pytest.mark.parametrize("preset", ["classic", "101_partners"])
def test_the_arena_repeats_itself_and_its_records_replay(okey, preset):
    command = f"arena --players hard,easy,medium,easy --hands 5 --seed 9 --preset {preset} --json"
    _, out, _ = okey(f"{command} --records games")
    assert okey(command) == (0, out, "")
    points = 0
    for file in Path("games").iterdir():
        status, replayed, _ = okey(f"replay {file} --json")
        assert status == 0
        points += json.loads(replayed)["points"][json.loads(file.read_text())["players"].index("hard")]
    found = json.loads(out)
    assert (found["hands"], found["players"][0]["level"], found["players"][0]["points"]) == (5, "hard", points)
    assert len(list(Path("games").iterdir())) == 5


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("arena --players hard,wizard", "no level 'wizard'"),
        ("arena --players easy,easy --preset 101", "needs 4 players"),
        ("arena --preset chess", "no preset"),
        ("backup copy.db", "no database"),
        ("replay missing.json", "Cannot read"),
    ],
)
def test_bad_usage(okey, command, complaint):
    status, _, err = okey(command)
    assert status == 2 and complaint in err
