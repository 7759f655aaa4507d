"""No input makes a parser fail in a way that it does not name, take long, or fill the memory."""

import json
import subprocess
import sys
from pathlib import Path

from bot.cli.check import LONGEST_LINE
from tests.harness.command_line import command_line  # noqa: F401

ROOT = Path(__file__).parents[2]
RACK = json.dumps({"indicator": "R4", "tiles": "R1 R2 R3 B7 B8 B9 Y4 Y5 Y6 K10 K11 K12 K13 K2"})


def test_seeded_nonsense():
    done = subprocess.run(
        [sys.executable, "-m", "tests.harness.process.fuzz", "1", "100"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr[-3000:]
    assert "records: 100 inputs" in done.stdout


def test_a_line_that_is_too_long_is_refused_and_the_next_is_read(okey):
    lines = [RACK.ljust(LONGEST_LINE), RACK.ljust(LONGEST_LINE + 1), "x" * 5 * LONGEST_LINE, RACK]
    for encoding in ("utf-8", "utf-16"):
        status, out, _ = okey("check --jsonl", "\r\n".join(lines).encode(encoding))
        answers = [json.loads(line) for line in out.splitlines()]
        assert status == 0 and [answer.get("distance") for answer in answers] == [1, None, None, 1]
        assert "over 10,000 characters" in answers[1]["error"]
