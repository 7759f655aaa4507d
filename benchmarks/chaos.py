"""The long chaos run. It fails if a move is lost or doubled, a table is stuck, or the league does not sum to zero."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.harness.chaos import run_chaos

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="okey-chaos-"))
    print(f"The database and the log are in {folder}", flush=True)
    for name, value in asyncio.run(run_chaos(folder, options.kills, options.seed)).items():
        print(f"{name}: {value}")
