"""How long a computer player takes over a turn. `okey arena` measures how well it plays."""

import argparse
import random
import time

from benchmarks.options import add_kernel_option, at_least
from benchmarks.timing import report
from bot.hall.table.computer import auto_moves
from okey.chain import Luck
from okey.deal import deal
from okey.game import LEVELS
from okey.games import GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=at_least(1), default=1000, help="of each level")
    add_kernel_option(parser)
    given = parser.parse_args()
    given.set_kernel()
    for game in GAMES.values():
        for level in LEVELS:
            dice, seconds = random.Random(1), []
            while len(seconds) < given.turns:
                hand = game.begin(game.rules(), deal(game, Luck(dice.randbytes(32).hex(), (), 1), 4, 0)[0])
                while not hand.table.result:
                    start = time.perf_counter()
                    moves = auto_moves(game, hand, level, False, "")
                    seconds.append(time.perf_counter() - start)
                    for move in moves:
                        hand = hand.apply(move)
            report(f"{game.name}, {level}", seconds)


if __name__ == "__main__":
    main()
