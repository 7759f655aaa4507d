"""Compile `okey/kernel` in the checkout. An install does this by itself."""

import os
import runpy
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

KERNEL = Path(__file__).parents[1] / "okey" / "kernel"


class CannotCompile(Exception):
    def __str__(self) -> str:
        return (
            f"The search kernel was not compiled ({self.args[0]}). Okey works without it, and its computer players"
            " think more slowly. To have it, install a C compiler and Python's headers, and then Okey again."
        )


def build(scratch: Path) -> Path:
    """The compiled module, within `scratch`. Raises CannotCompile."""
    from setuptools import Distribution, Extension
    from setuptools.errors import BaseError, CCompilerError

    sources = runpy.run_path(str(KERNEL / "sources.py"))
    extension = Extension(
        "_compiled",
        [str(path) for path in sources["SOURCES"] if path.suffix == ".c"],
        define_macros=[("SOURCES", str(sources["checksum"]()))],
        # A fused multiply and add would round differently from Python.
        extra_compile_args=[] if os.name == "nt" else ["-ffp-contract=off", "-g0"],
    )
    command = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(scratch)
    command.ensure_finalized()
    try:
        command.run()
    except (BaseError, CCompilerError) as error:
        raise CannotCompile(error) from error
    return Path(command.get_ext_fullpath(extension.name))


def refresh() -> None:
    with TemporaryDirectory(prefix="okey-kernel-") as scratch:
        built = build(Path(scratch))
        (KERNEL / built.name).unlink(missing_ok=True)  # Writing into it would break a process that has it loaded.
        shutil.copy(built, KERNEL)


if __name__ == "__main__":
    try:
        refresh()
    except CannotCompile as error:
        print(error, file=sys.stderr)
