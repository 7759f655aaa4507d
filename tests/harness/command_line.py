"""The `okey` command, in this process. A run gives its status, output and errors."""

import io
import sys

import pytest

from bot.cli import main


@pytest.fixture(name="okey")
def command_line(monkeypatch, capsys):
    def run(command, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["okey", *command.split()])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code, *capsys.readouterr())

    return run
