"""Keeping the bot running, as a service of the host's own systemd."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_config_path

NAME = "okey.service"
_UNIT = """[Unit]
Description=Okey bot

[Service]
ExecStart="{python}" -m bot run
WorkingDirectory={folder}
Environment="PATH={path}"
Restart=on-failure
RestartSec=10
# Status 2 is for what only a person can mend, such as a wrong setting.
RestartPreventExitStatus=2

[Install]
WantedBy=default.target
"""


def _succeeds(program: str, *arguments: str) -> bool:
    found = shutil.which(program)
    return found is not None and subprocess.run([found, *arguments], capture_output=True).returncode == 0


def unit_file() -> Path:
    return user_config_path("systemd") / "user" / NAME


def has_systemd() -> bool:
    return _succeeds("systemctl", "--user", "show-environment")


def is_ours() -> bool:
    """Whether a unit already runs the bot of this folder."""
    return unit_file().is_file() and f"WorkingDirectory={_escaped(Path.cwd())}\n" in unit_file().read_text("utf-8")


def may_install() -> bool:
    """A unit of that name for another folder is another bot's, and is left alone."""
    return has_systemd() and not unit_file().exists()


def _escaped(value: object) -> str:
    return str(value).replace("%", "%%")


def install() -> None:
    """The path is kept so that the unit finds the tunnel's program where the host does."""
    values = {"python": sys.executable, "folder": Path.cwd(), "path": os.environ.get("PATH", "")}
    unit_file().parent.mkdir(parents=True, exist_ok=True)
    unit_file().write_text(_UNIT.format_map({name: _escaped(value) for name, value in values.items()}), "utf-8")


def start() -> bool:
    steps = (["daemon-reload"], ["enable", NAME], ["restart", NAME])
    return all(_succeeds("systemctl", "--user", *step) for step in steps)


def outlive_logout() -> bool:
    return _succeeds("loginctl", "enable-linger")
