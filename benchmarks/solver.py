"""The solvers, beside `okey-solver-py` and `mahjong`. Every hand is new to them, and no answer is cached.

The mixed hands are 200 winners, 200 that are one tile short, and 200 plain deals. `okey-solver-py` plays false jokers
as wild and `mahjong` has no wild tiles, so they are peers for speed only.
"""

import random
import subprocess
import sys
from collections import Counter

import okey_solver
from mahjong.shanten import Shanten

import okey
from benchmarks.timing import percentile, report, timed
from okey.solver.distance import distance
from okey.solver.grouping import most_pairs
from okey.solver.pieces import encode
from okey.solver.win import wins_by_melds, wins_by_pairs
from okey.tiles import FALSE_JOKER, FULL_SET, Tile, Tiles, okey_of, without
from okey.yuzbir.arrange import most_valuable
from tests.harness import racks

Deal = tuple[Tiles, Tile]
_THEIRS = [okey_solver.TileColor[name] for name in ("RED", "YELLOW", "BLUE", "BLACK")]
_START_UP = """
import sys, time, tracemalloc, types
package = sys.modules["okey"] = types.ModuleType("okey")  # The tables alone, without the rest of the package.
package.__path__ = [sys.argv[1]]
import okey.tiles
if len(sys.argv) > 2: tracemalloc.start()
start = time.perf_counter()
import okey.solver.distance
seconds = time.perf_counter() - start
print(f"{tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB" if len(sys.argv) > 2 else f"{seconds:.3f} s")
"""


def wins(deal: Deal) -> bool:
    rack = encode(deal[0], okey_of(deal[1]))
    return wins_by_pairs(*rack) or wins_by_melds(*rack)


def distance_of(deal: Deal) -> int:
    return distance(*encode(deal[0], okey_of(deal[1])))


def for_peer(deal: Deal) -> tuple[list[okey_solver.Tile], okey_solver.OkeyMeta]:
    def face(tile: Tile) -> dict[str, object]:
        if tile == FALSE_JOKER:
            return {"color": okey_solver.TileColor.JOKER, "value": 0}
        return {"color": _THEIRS[tile.colour], "value": tile.number}

    tiles = [okey_solver.Tile(id=str(at), **face(tile)) for at, tile in enumerate(deal[0])]
    return tiles, okey_solver.OkeyMeta(**face(okey_of(deal[1])))


def slowest(dice: random.Random) -> list[float]:
    """Climb towards the racks that take longest, from crowded ones."""
    found = []
    for colours in [1, 2, 2, 4] * 10:
        rack, indicator = racks.dealt(
            dice, among=[t for t in FULL_SET if t < 13 * colours and (colours < 4 or t.number < 7)]
        )
        worst = 0.0
        for _ in range(250):
            changed = (*dice.sample(rack, 13), dice.choice(without(FULL_SET, indicator, *rack)))
            if (seconds := min(timed(distance_of, [(changed, indicator)] * 2))) > worst:
                rack, worst = changed, seconds
        found.append(worst)
    return found


def main() -> None:
    dice = random.Random(2026)
    mixed = [make(dice) for _ in range(200) for make in (racks.winner, racks.spoilt, racks.dealt)]
    peer = okey_solver.create_standard_okey_solver()
    ours = timed(wins, mixed)
    theirs = timed(lambda h: (peer.find_best_arrangement(*h), peer.find_best_pairs(*h)), list(map(for_peer, mixed)))
    report("win check, okey-solver-py", theirs)
    ratios = [percentile(theirs, share) / percentile(ours, share) for share in (0.5, 0.99)]
    report("win check", ours, "{:.0f}x as fast at the median, {:.0f}x at p99".format(*ratios))
    written = [(list(map(str, rack)), str(indicator)) for rack, indicator in mixed]
    report("okey.judge, from text", timed(lambda hand: okey.judge(*hand), written))

    walls = [Counter(dice.sample([*range(34)] * 4, 14)) for _ in range(5000)]
    theirs = timed(Shanten().calculate_shanten, [[wall[tile] for tile in range(34)] for wall in walls])
    ours = timed(distance_of, [racks.dealt(dice) for _ in range(5000)])
    report("shanten, mahjong", theirs)
    report("distance, plain deals", ours, f"{percentile(ours, 0.5) / percentile(theirs, 0.5):.2f} of its time")
    report("distance, the mixed hands", timed(distance_of, mixed))
    report("distance, hands searched to be slow", slowest(dice))

    deals = [(rack, okey_of(indicator)) for rack, indicator in (racks.dealt(dice, 22) for _ in range(3000))]
    both = [((*[tile for tile in rack if tile != wild][:20], wild, wild), wild) for rack, wild in deals[:500]]
    for name, hands in (("101 opening, 22 tiles", deals), ("101 opening, with both okeys", both)):
        report(name, timed(lambda hand: (most_valuable(*hand), most_pairs(*hand)), hands))

    command = [sys.executable, "-c", _START_UP, okey.__path__[0]]
    print("tables:", *(subprocess.check_output(command + more, text=True).strip() for more in ([], ["memory"])))


if __name__ == "__main__":
    main()
