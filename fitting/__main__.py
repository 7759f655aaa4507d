"""Fit a game's `hard` player from self-play, starting from nothing, and write the file that it reads.

Classic fits logistic regressions on 1,260 hands in five rounds. 101 fits two small networks on 9,200 hands, by fitted
Q-learning. The shipped files are of seed 1, though another Python or NumPy may round differently. Refit after
changing a measure: a file whose inputs have other names is refused.
"""

import argparse
import os
from importlib import import_module
from pathlib import Path

_FITTERS = {"classic": "fitting.classic", "101": "fitting.yuzbir"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting", description=__doc__)
    parser.add_argument("game", choices=_FITTERS)
    parser.add_argument("--out", type=Path, help="where to write; by default, over the weights that the bot plays with")
    parser.add_argument("--seed", type=int, default=1, help="from 1 to 999, which no measurement uses")
    parser.add_argument("--effort", type=float, default=1.0, help="a factor on the number of hands")
    options = parser.parse_args()
    if not 1 <= options.seed <= 999:
        parser.error("--seed must be from 1 to 999: the others are kept for measuring")
    if not 0 < options.effort <= 1000:
        parser.error("--effort must be above 0, and at most 1000")
    if options.out and (options.out.is_dir() or not options.out.parent.is_dir()):
        parser.error(f"--out must name a file in a folder that exists, not {options.out}")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matrices are small, and the cores are playing.
    try:
        fitter = import_module(_FITTERS[options.game])
    except ModuleNotFoundError as error:
        parser.error(f"fitting needs {error.name}: pip install -e '.[bench]'")
    try:
        fitted = fitter.fit(options.seed, options.effort)
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. Nothing was written.\n")
    out = options.out or fitter.SHIPPED
    out.write_text(fitted, encoding="utf-8")
    print(f"Wrote {out}")


if __name__ == "__main__":
    main()
