"""Run first by a process that a test launches, to spare it what every other one has done already.

Compiling the catalogues is a third of a start, so they are compiled once, into the folder that TEST_CATALOGUES names.
"""

import copy
import gc
import hashlib
import io
import os
from pathlib import Path

from babel.messages import mofile, pofile


def _keep_catalogues_in(folder):
    from bot.text import i18n

    def write_mo(compiled, source):
        if not (kept := Path(folder, hashlib.sha256(source).hexdigest())).exists():
            with (own := kept.with_suffix(f".{os.getpid()}")).open("wb") as file:
                mofile.write_mo(file, pofile.read_po(io.BytesIO(source)))
            own.replace(kept)
        compiled.write(kept.read_bytes())

    i18n.read_po, i18n.write_mo = lambda file: file.read(), write_mo


def start():
    """Outside tests, as in a benchmark, it does nothing."""
    if folder := os.environ.get("TEST_CATALOGUES"):
        gc.set_threshold(50_000, 5, 10)
        _keep_catalogues_in(folder)


def start_demo():
    """simcord's preview builds a Markdown parser, with all its patterns, for each text at each refresh."""
    start()
    from simcord.preview import _markdown

    build, parsers = _markdown._markdown_parser, {}

    def parser(policy, context):
        if (key := repr((policy, context))) not in parsers:
            parsers[key] = build(policy, copy.deepcopy(context))
        return parsers[key]

    _markdown._markdown_parser = parser


if __name__ == "__main__":
    start()
