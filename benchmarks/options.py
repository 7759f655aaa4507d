"""Types for the benchmarks' command lines."""

import argparse
from collections.abc import Callable
from functools import partial

from okey import kernel

MEASURING_SEED = 2000
"""Lower seeds are for fitting and for trials."""


def at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"must be a whole number, {least} or more")
        return int(text)

    return read


def _use_kernel(is_wanted: bool) -> None:
    kernel.IS_BUILT &= is_wanted


def add_kernel_option(parser: argparse.ArgumentParser) -> None:
    """Call `set_kernel` of the result in each process."""
    told = "as on a machine without a compiler"
    off, on = partial(_use_kernel, False), partial(_use_kernel, True)
    parser.add_argument("--no-kernel", dest="set_kernel", action="store_const", const=off, default=on, help=told)
