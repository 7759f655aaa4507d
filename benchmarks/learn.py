"""The hand with the coach: what picking its shuffle costs, and how often it is won.

Each picked shuffle is played twice in the learner's seat: by following the hints, and by `easy`, which stands for a
learner who goes their own way. As many shuffles that nobody picked are played by following the hints.
"""

import argparse
import hashlib
import time

from benchmarks.timing import report
from data.settings.settings import ServerSettings
from okey.game import Level
from okey.games import GAMES
from okey.learn.coached import LEVEL, coached_channel, coached_rules, kind_secret
from okey.solo.tables import deal
from okey.table.server_rules import Place
from okey.table.state import Solo


def wins(name: str, secret: str, level: Level | None) -> bool:
    """With no level, by the hints."""
    game = GAMES[name]
    table = deal(Place(0, coached_channel(1)), name, coached_rules(name), LEVEL, Solo(), ServerSettings(), secret, 0)
    hand, rack = table.hand, table.rack_view(1)
    assert hand and rack
    while not (result := hand.table.result):
        view = hand.view(hand.table.turn)
        player = level if view.seat == rack.hand.seat else LEVEL
        hand = hand.apply(game.choose(view, player) if player else game.hint(view).move)
    return result.winner == rack.hand.seat


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=30)
    seeds = [hashlib.sha256(str(number).encode()).hexdigest() for number in range(parser.parse_args().shuffles)]
    for name in GAMES:
        picked, seconds = [], []
        for seed in seeds:
            start = time.process_time()
            picked.append(kind_secret(name, ServerSettings(), seed))
            seconds.append(time.process_time() - start)
        report(f"{name}: CPU to pick a shuffle", seconds)
        print(f"  won of {len(seeds)}, following the hints: {sum(wins(name, secret, None) for secret in picked)}")
        print(f"  playing as easy: {sum(wins(name, secret, 'easy') for secret in picked)}")
        print(f"  following the hints, unpicked: {sum(wins(name, seed, None) for seed in seeds)}", flush=True)


if __name__ == "__main__":
    main()
