"""Seeded nonsense for every parser of ours, under a cap on memory and on each input's CPU time.

A longer run: python -m tests.harness.fuzz SEED ROUNDS
"""

import io
import json
import random
import resource
import signal
import sys
import tempfile
import time
from contextlib import redirect_stdout, suppress
from pathlib import Path

from bot.cli.check import check_lines, check_rack
from bot.cli.failure import Failure
from bot.cli.replay import replay
from bot.config import Config
from bot.text.i18n import LANGUAGES, translator
from bot.text.options import OPTIONS
from bot.text.parsing.channels import read_channels
from bot.text.parsing.options import find_option, find_preset, read_value, values_like
from bot.text.parsing.roles import read_role
from bot.text.parsing.seasons import read_season
from bot.text.parsing.tiles import Reader
from bot.text.parsing.times import read_time
from bot.text.user_error import UserError
from bot.web.server.socket_reader import ProtocolError, parse
from data.engine.location import postgres_url
from okey.errors import NotAMove, NotATile
from okey.moves import parse_move
from okey.tiles import FULL_SET, parse_tile, parse_tiles
from okey.yuzbir.groups import read_group
from okey.yuzbir.loosely import _most_that_fit, readings
from tests.web.server.test_fuzz import JUNK, odd_message

MEMORY_BYTES = 512 * 2**20
CPU_SECONDS = 2
LONGEST_OPTION = 6000
"""What Discord lets a person type into a command."""

OKEY = parse_tile("Y9")
RECORDS = [json.loads(path.read_text("utf-8")) for path in sorted(Path(__file__).parents[2].glob("fixtures/*/*.json"))]
NAMES = {10**17 + number: f"🎲・okey {number}" if number else "a" for number in range(250)}
ODD = [*"()[]{}<>,;|/.:-+#@%`'\"\\\n\0", "²", "٣", "İ", "ﷺ", "\u202e", "\u0301", "🍀", "9" * 30, "1e999", "-1", "0"]
TILES = "red kırmızı blue b k s j 赤 ❤️ okey ⭐ false joker J R5 K13 Y9 1 5 13 14 and <:red_7:1> —"
TIMES = "21:00 24:00 9pm 16.01 31.02 2026-12-31 9999-12-31 0001-01-01 cuma yarın akşam buçuk next in 3 h UTC+14 12月 時"
VALUES = "on off 1 30s 2h 1,5 dk all none classic 101 quick hands UTC+3 Europe/Istanbul season a okey turn_seconds"
URLS = "postgresql:// postgres:// okey : @ db [::1] :5432 /okey ?sslmode=require &password= %40 ,"


def text(dice, vocabulary, longest=LONGEST_OPTION):
    """A few words, or one stretch of them repeated, which is what finds a slow search or pattern."""
    words = vocabulary.split()

    def stretch(most):
        chosen = (dice.choice(ODD if dice.random() < 0.15 else words) for _ in range(dice.randint(0, most)))
        return dice.choice([" ", " ", ""]).join(chosen)

    repeats = dice.choice([0, 0, 0, 3, 30, 300, 6000])
    return f"{stretch(4)} {(stretch(2) + dice.choice([' ', ''])) * repeats}"[: longest - 40] + stretch(2)[:40]


def spoiled(dice, value, longest):
    """JSON with one part replaced or repeated."""
    if isinstance(value, dict) and value and dice.random() < 0.95:
        name = dice.choice(list(value))
        return {**value, name: spoiled(dice, value[name], longest)}
    if isinstance(value, list) and value and dice.random() < 0.5:
        at = dice.randrange(len(value))
        return [*value[:at], spoiled(dice, value[at], longest), *value[at + 1 :]]
    if isinstance(value, list | str) and dice.random() < 0.5:
        unit = dice.choice([value[-3:], value[:1], [dice.choice(JUNK)]] if isinstance(value, list) else [" R1", "9"])
        return value + unit * (dice.choice([50, 500, longest]) // len(json.dumps(unit)))
    return dice.choice(JUNK)


def tiles(dice):
    reader = Reader(OKEY, tuple(dice.sample(FULL_SET, 22)), dice.sample(list(LANGUAGES), 2))
    with suppress(NotATile):
        dice.choice([reader.tile, reader.tiles, reader.groups])(text(dice, TILES))


def groups(dice):
    """A rack of one colour with both okeys has the most orders that fit."""
    colours = dice.choice([[1], [1], [0, 1], [0, 1, 2, 3]])
    pool = [tile for tile in FULL_SET if tile != OKEY and tile // 13 in (*colours, 4)]
    rack = [OKEY, OKEY, *dice.sample(pool, dice.choice([3, 10, 20, 20]))]
    dice.choice([list.sort, dice.shuffle])(rack)
    readings(tuple(rack), OKEY, dice.random() < 0.5)
    _most_that_fit(read_group(parse_tiles("Y6 Y7 Y8"), OKEY), tuple(rack), dice.random() < 0.5)


def moves(dice):
    with suppress(NotAMove):
        parse_move(text(dice, "open lay add swap discard low R5 J K13 | 1 99999"))


def times(dice):
    with suppress(UserError):
        read_time(text(dice, TIMES), 1.8e9, "Europe/Berlin", dice.sample(list(LANGUAGES), 2))


def options(dice):
    t, option, typed = translator("en"), dice.choice(list(OPTIONS.values())), text(dice, VALUES)
    values_like(t, option, typed)
    read_season(typed, 5)
    for read in (
        lambda: read_value(t, option, typed),
        lambda: find_option(typed, "101"),
        lambda: find_preset(t, typed),
    ):
        with suppress(UserError):
            read()


def names(dice):
    typed = text(dice, "a a a okey 7 <#100000000000000001> <@&1> https://discord.com/channels/1/2")
    with suppress(UserError, ValueError):
        dice.choice([read_channels, read_role])(typed, NAMES)


def socket_messages(dice):
    message = json.dumps(spoiled(dice, odd_message(dice), 4000))
    with suppress(ProtocolError):
        parse(message[: dice.choice([None, None, 20])])


def _replay(record):
    with tempfile.TemporaryDirectory() as folder, suppress(Failure):
        (file := Path(folder, "hand.json")).write_text(json.dumps(record, separators=(",", ":")))
        replay(file, None, as_json=False)


def records(dice):
    _replay(spoiled(dice, dice.choice(RECORDS), dice.choice([5000] * 5 + [900_000])))


def largest_records():
    for field in ("moves", "stock", "racks"):
        yield lambda _, field=field: _replay({**RECORDS[0], field: [""] * 300_000})


def command_line(dice):
    asked = {"indicator": "R4", "tiles": list(map(str, dice.sample(FULL_SET, 14)))}
    lines = [json.dumps(spoiled(dice, asked, 50_000)), json.dumps({**asked, "tiles": text(dice, TILES)})]
    raw = "\n".join(lines).encode(dice.choice(["utf-8", "utf-16"])) + dice.randbytes(dice.choice([0, 9]))
    sys.stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(raw)))
    with suppress(Failure):
        check_lines()
    with suppress(Failure):
        check_rack(text(dice, TILES).split(), dice.choice(["R4", text(dice, TILES)]))


def settings(dice):
    with suppress(ValueError):
        repr(postgres_url("postgresql://" + text(dice, URLS, 500).replace(" ", "")))
    with suppress(ValueError):
        Config(**{dice.choice(list(Config.model_fields)): text(dice, f"{URLS} 0-3 https:// ~ off", 500)})


PARSERS = (tiles, groups, moves, times, options, names, socket_messages, records, command_line, settings)


class TooSlow(BaseException):
    """Not an Exception, so that no parser can take it for a fault in its input."""


def _too_slow(*_):
    raise TooSlow(f"an input took over {CPU_SECONDS} s")


def _seconds_for(parser, seed):
    began = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        with redirect_stdout(io.StringIO()):
            parser(random.Random(seed))
    except BaseException as error:
        error.add_note(f"In {parser.__name__}, with random.Random({seed!r})")
        raise
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return time.process_time() - began


def run(seed, rounds):
    for language in LANGUAGES:
        translator(language)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGPROF, _too_slow)
    for case in largest_records():
        _seconds_for(case, seed)
    for parser in PARSERS:
        slowest = max(_seconds_for(parser, f"{seed} {number}") for number in range(rounds))
        print(f"{parser.__name__}: {rounds} inputs, the slowest {slowest * 1000:.0f} ms")


if __name__ == "__main__":
    run(int(sys.argv[1]), int(sys.argv[2]))
