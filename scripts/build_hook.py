"""Hatch's build hook: it puts the page and the kernel into a wheel, or into the checkout for an editable install."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, with the project nowhere on Python's.
sys.path.insert(0, str(Path(__file__).parents[1]))
from scripts import kernel, page


def _warn(text: str) -> None:
    print(text, file=sys.stderr)
    if not sys.stderr.isatty():
        # pip hides what a successful build prints, unless it is given --verbose.
        name = "CONOUT$" if os.name == "nt" else "/dev/tty"
        with suppress(OSError), open(os.open(name, os.O_WRONLY), "w", errors="replace") as terminal:
            print(f"\n{text}", file=terminal)


class BuildHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        # Not Node itself: a requirement that cannot be had would fail the whole install, and chat with it.
        return [] if page.find_node() else ["pip"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory(prefix="okey-build-", ignore_cleanup_errors=True)
        scratch = Path(self._scratch.name)
        try:
            if version == "editable":
                page.refresh()
            else:
                build_data["force_include"][str(page.build_apart(scratch))] = "bot/web/static"
        except page.CannotBuild as error:
            _warn(page.warning(error))
        try:
            if version == "editable":
                kernel.refresh()
            else:
                built = kernel.build(scratch / "kernel")
                build_data["force_include"][str(built)] = f"okey/kernel/{built.name}"
                build_data.update(pure_python=False, infer_tag=True)
        except kernel.CannotCompile as error:
            _warn(str(error))

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
