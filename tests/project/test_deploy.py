"""What is handed to Discord, Compose and CI."""

import os
import re
import subprocess
import sys
from pathlib import Path

from yarl import URL

from bot.chat.core.command_tree import registered
from tests.harness.data.postgres import BIN

ROOT = Path(__file__).parents[2]


async def test_commands_are_offered_only_where_they_work(world):
    commands = await registered(world.bot)
    where = {one["name"]: (one["contexts"], one["integration_types"]) for one in commands}
    anywhere = {name for name, offered in where.items() if offered == ([0, 1, 2], [0, 1])}
    assert "solo" in anywhere and anywhere <= {"solo", "learn"}
    assert all(offered == ([0], [0]) for name, offered in where.items() if name not in anywhere)


def test_services_that_share_a_build_share_no_image_name():
    blocks = re.split(r"\n\n(?=\S|  \S)", (ROOT / "deploy/compose.yaml").read_text())
    building = [block for block in blocks if re.search(r"^ +(build:|<<: \*bot)", block, re.MULTILINE)]
    assert len(building) == 4 and not any(re.search(r"^ +image:", block, re.MULTILINE) for block in building)


def test_composes_daily_dump_keeps_seven_and_deletes_none_after_a_failure(postgres_url, tmp_path):
    url, old = URL(postgres_url), [f"okey-2020-01-0{day}.dump" for day in range(1, 9)]
    for name in old:
        Path(name).touch()

    def dump(password):
        settings = {"PGHOST": url.host, "PGPORT": str(url.port), "PGUSER": url.user, "PGDATABASE": url.name}
        settings |= {"PGPASSWORD": password, "PATH": f"{BIN}:{os.environ['PATH']}"}
        subprocess.run(["sh", ROOT / "deploy/dump.sh", tmp_path], env=settings, capture_output=True)
        return sorted(path.name for path in tmp_path.glob("okey-*"))

    assert dump("wrong") == old
    *kept, today = dump(url.password)
    assert kept == old[2:] and Path(today).read_bytes().startswith(b"PGDMP")


def test_in_ci_a_skip_is_a_failure():
    assert 'PYTEST_ADDOPTS="-p tests.harness.no_skips"' in (ROOT / ".ci/run").read_text()
    Path("test_skips.py").write_text("import pytest\n@pytest.mark.skip(reason='no Chromium')\ndef test(): pass\n")
    command = [sys.executable, "-m", "pytest", "-p", "tests.harness.no_skips", "-p", "no:simcord"]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(ROOT)}, capture_output=True, text=True)
    assert done.returncode == 1 and "a skip is a failure. Skipped: no Chromium" in done.stdout
