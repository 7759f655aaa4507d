"""A PostgreSQL server of the tests' own, on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.harness.ports import free_port

_FOUND = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
BIN = Path(_FOUND).resolve().parent if _FOUND else None
PASSWORD = "tile-secret-7"
needs_postgres = pytest.mark.skipif(BIN is None, reason="PostgreSQL is not installed")
on_both = pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)


def _memory():
    """A folder in memory, if there is a roomy one. Each database is 300 files, which are slow on a disk."""
    folder = Path("/dev/shm")
    return folder if os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > 4e9 else None


class Cluster:
    def __init__(self, durable=False):
        """Unless `durable`, it never waits for the disk, which only a crash of the whole machine would show."""
        self.port, self._numbers, self._durable = free_port(), itertools.count(1), durable
        self._folder = Path(tempfile.mkdtemp(prefix="okey-postgres-", dir=None if durable else _memory()))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def _run(self, program, *arguments):
        environment = {**os.environ, "PGPASSWORD": PASSWORD, "PGDATA": str(self._folder / "data"), "LC_ALL": "C"}
        done = subprocess.run(
            [BIN / program, *arguments],
            env=environment,
            user=self._user,
            cwd=self._folder,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def __enter__(self):
        (self._folder / "password").write_text(PASSWORD)
        self._run("initdb", "--no-sync", "--username=okey", "--auth=password", "--pwfile=password", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop("immediate")
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def new_database(self):
        """The URL of an empty one."""
        name = f"okey{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "okey", name)
        return f"postgresql://okey:{PASSWORD}@127.0.0.1:{self.port}/{name}"
