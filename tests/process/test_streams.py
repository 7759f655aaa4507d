"""The `okey` command with standard streams that do not work."""

import os
import shlex
import subprocess
import sys

import pytest

from tests.harness.deals import WINNER

CHECK = f"check --indicator Y8 {WINNER}"
FULL = "okey: Cannot write the output: No space left on device. Send it somewhere else.\n"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no full device")
@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("check --jsonl <&-", 2, "okey: Standard input is closed. Pipe the racks in, one a line.\n"),
        (f"{CHECK} >/dev/full", 2, FULL),
        ("--help >/dev/full", 2, FULL),
        ("arena --players easy,easy --hands 1 >/dev/full", 2, FULL),
        ("demo --no-browser >/dev/full", 2, FULL),
        (f"{CHECK} >&-", 0, ""),
        ("arena --players easy,easy --hands 1 <&- >&- 2>&-", 0, ""),
    ],
)
def test_a_stream_that_fails_gives_no_traceback(command, status, said):
    line = f"exec {shlex.quote(sys.executable)} -m bot {command}"
    quiet = {**os.environ, "OKEY_LOG_LEVEL": "ERROR"}
    done = subprocess.run(line, shell=True, capture_output=True, text=True, env=quiet, timeout=120)
    assert (done.returncode, done.stderr) == (status, said)
