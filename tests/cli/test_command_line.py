import json
import re
from pathlib import Path

import pytest

from data.engine.sqlite.opening import prepare
from okey.games import GAMES
from okey.record import Record
from tests.harness.command_line import command_line  # noqa: F401
from tests.harness.data.damage import zero_root_of
from tests.harness.deals import JUNK, PAIRS, WINNER, hand_of, play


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


def test_luck_splits_a_finished_hand_and_refuses_any_other(okey, record):
    status, out, _ = okey(f"luck {saved(record)} --json")
    seats = json.loads(out)["seats"]
    assert status == 0 and [(seat["points"], list(seat)) for seat in seats] == [
        (points, ["points", "luck", "errors"]) for points in (-2, 0, -2, -2)
    ]
    assert [seat["luck"] > 0 for seat in seats] == [False, True, False, False]
    assert re.search(r"^ +1 +\+0 +\+\d\.\d\d ", okey("luck hand.json")[1], re.MULTILINE)
    status, _, err = okey(f"luck {saved({**record, 'moves': ['discard K1']})}")
    assert status == 2 and "not finished" in err
    status, _, err = okey(f"luck {saved({**record, 'moves': ['discard K1', 'draw', 'take']})}")
    assert status == 1 and "Move 3 (take) is illegal" in err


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
        ({"format": 4}, "upgrade okey-bot"),
        ({"proof": {"link": "x"}}, "proof.commitment: is missing"),
    ],
)
def test_a_broken_record_gets_a_message_that_names_the_place(okey, record, change, place):
    status, out, err = okey(f"replay {saved(record | change)}")
    assert (status, out, err.count("\n")) == (2, "", 1) and place in err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n "a": ,}', "line 2, column 7"),
        (b" " * 1_000_001, "over 1 MB"),
        (b"[" * 100_000, "too deeply"),
        (b"\x89PNG", "byte 0"),
        (b"[]", "one JSON object"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_record(okey, content, cause):
    Path("hand.json").write_bytes(content)
    status, _, err = okey("replay hand.json")
    assert status == 2 and cause in err


def test_replay_says_when_the_stock_was_in_quarters_and_notices_if_that_is_denied(okey, record):
    quartered = json.loads((Path(__file__).parents[1] / "fixtures" / "2" / "classic.json").read_text("utf-8"))
    status, out, _ = okey(f"replay {saved(quartered)}")
    assert status == 0 and "The stock was in quarters" in out and "The proof holds" in out
    status, _, err = okey(f"replay {saved(quartered | {'format': 1})}")
    assert status == 1 and "dealt with the stock in quarters" in err
    status, out, _ = okey(f"replay {saved(record | {'quarters': True})}")
    assert status == 0 and "quarters" not in out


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
    ("command", "cause"),
    [
        ("arena --players hard,wizard", "no level 'wizard'"),
        ("arena --players easy,easy --preset 101_partners", "needs 4 players"),
        ("arena --players easy,easy --preset 101 --set teams=true", "101 with teams=true needs 4 players"),
        ("arena --set teams", "takes OPTION=VALUE"),
        ("arena --set feeding_penalty=true", "no option 'feeding_penalty'. Choose from start_points"),
        ("arena --preset 101 --set rising=maybe", "'maybe' is not a value for rising. Allowed: true or false"),
        ("arena --set start_points=0", "from 1 to 200"),
        ("arena --preset chess", "no preset"),
        ("backup copy.db", "no database"),
        ("replay missing.json", "Cannot read"),
    ],
)
def test_bad_usage(okey, command, cause):
    status, _, err = okey(command)
    assert status == 2 and cause in err


def test_the_arena_plays_with_changed_options(okey):
    changes = "--set feeding_penalty=true --set rising=false --set okey_taken_penalty=on"
    status, _, _ = okey(f"arena --players hard,easy --hands 1 --preset 101_rising {changes} --records games")
    record = json.loads(Path("games/hand-00001.json").read_text("utf-8"))
    assert (status, record["rules"]) == (0, {"feeding_penalty": True, "okey_taken_penalty": True})
    assert okey("replay games/hand-00001.json")[0] == 0


def test_the_arena_overwrites_no_record(okey):
    Path("games").mkdir()
    Path("games/hand-00002.json").write_text("mine")
    status, _, err = okey("arena --players easy,easy --hands 2 --records games")
    assert status == 2 and "hand-00002.json already exists" in err
    assert [file.read_text() for file in Path("games").iterdir()] == ["mine"]


@pytest.mark.parametrize("command", ["backup", "replay", "arena --hands 1 --records"])
def test_a_name_that_is_too_long(okey, command):
    prepare(Path("okey.sqlite3"))
    status, _, err = okey(f"{command} {'x' * 300}")
    assert (status, err.count("\n")) == (2, 1) and "too long" in err


@pytest.mark.parametrize(
    ("database", "cause"),
    [
        ("x" * 300, "too long"),
        ("~nouser/x", "home folder"),
        ("empty", "is empty"),
        ("damaged", "is damaged"),
        (".", "is not a file"),
    ],
    ids=range(5),
)
def test_every_command_names_what_is_wrong_with_the_database(okey, monkeypatch, database, cause):
    Path("empty").touch()
    prepare(Path("damaged"))
    zero_root_of(Path("damaged"), "live_tables")
    monkeypatch.setenv("OKEY_DATABASE", database)
    for command in ("backup copy", "recount"):
        status, out, err = okey(command)
        assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert re.search(f"^FAIL .*{cause}", okey("doctor")[1], re.MULTILINE)


def test_a_mistyped_database_is_not_created(okey, monkeypatch):
    prepare(Path("okey.sqlite3"))
    assert okey("recount")[0] == 0
    monkeypatch.setenv("OKEY_DATABASE", "okye.sqlite3")
    assert okey("recount") == (2, "", "okey: There is no database at okye.sqlite3. Check OKEY_DATABASE.\n")
    assert "If you meant okey.sqlite3" in okey("doctor")[1] and not list(Path().glob("okye*"))


def test_doctor_checks_the_backups_and_the_terms(okey, monkeypatch):
    monkeypatch.setenv("OKEY_CONTACT", "ayse@example.org")
    out = okey("doctor")[1]
    assert (
        f"ok   backups: {Path.cwd() / 'backups'} has no copy yet" in out and "note terms: Set OKEY_PRIVACY_URL." in out
    )
    monkeypatch.setenv("OKEY_BACKUP_DIR", "off")
    assert "note backups: OKEY_BACKUP_DIR is off" in okey("doctor")[1]
    monkeypatch.setenv("OKEY_BACKUP_DIR", "copies")
    assert "ok   backups: copies has no copy yet" in okey("doctor")[1]
    copy = Path("copies/okey-2026-12-25-0123abcd.sqlite3")
    copy.parent.mkdir()
    prepare(copy)
    assert f"ok   backups: The newest copy, {copy}, is sound" in okey("doctor")[1]
    zero_root_of(copy, "live_tables")
    assert f"FAIL backups: The newest copy, {copy}, is damaged" in okey("doctor")[1]
    monkeypatch.setenv("OKEY_BACKUP_DIR", str(copy))
    assert "FAIL backups: Cannot write in" in okey("doctor")[1]
