"""Types for the benchmarks' command lines."""

import argparse
from collections.abc import Callable

MEASURING_SEED = 2000
"""Lower seeds are for fitting and for trials."""


def at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"must be a whole number, {least} or more")
        return int(text)

    return read
