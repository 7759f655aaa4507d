"""The compiled searches against the Python that they copy."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from okey import kernel
from okey.arena import Arena
from okey.classic.players.outlook import Survey
from okey.classic.players.reading import Reading
from okey.classic.players.weights import shipped_weights
from okey.network import outputs
from okey.solver.distance import distance
from okey.solver.grouping import count, most_in_melds, near_melds
from okey.solver.packing import OKEY, Use, best_packing, place
from okey.solver.pieces import ONE, encode
from okey.tiles import FULL_SET, parse_tile, parse_tiles, spell
from okey.yuzbir import arrange
from okey.yuzbir.groups import read_group
from okey.yuzbir.hard import plays, weights
from okey.yuzbir.hard.uses import A_TILE, towards_finishing, towards_opening
from tests.harness.deals import hand_of

pytestmark = pytest.mark.skipif(not kernel.IS_BUILT, reason="The kernel is not built: python -m scripts.kernel")
WILD = parse_tile("Y9")


@pytest.fixture
def both(monkeypatch):
    def run(work):
        for is_built in (True, False):
            monkeypatch.setattr(kernel, "IS_BUILT", is_built)
            arrange._most_valuable.cache_clear()
            plays.plays.cache_clear()
            yield work()

    return run


def racks(size, each):
    """From crowded ones to ordinary ones, and with every number of okeys."""
    dice = random.Random(size)
    for highest in (4, 7, 13):
        tiles = [tile for tile in FULL_SET if tile.number <= highest and tile not in (WILD, WILD - 1)]
        for okeys in [0, 1, 2] * each:
            yield (*dice.sample(tiles, size - okeys), *[WILD] * okeys)


def test_distances_and_groupings_are_the_same(both):
    def work():
        return [
            (
                [distance(*encode(rack, WILD), pairs, below) for pairs in (False, True) for below in (1, 3, 14)],
                most_in_melds(rack, WILD),
                near_melds(rack, WILD, True),
                arrange.most_valuable(rack, WILD),
            )
            for size in (14, 15)
            for rack in racks(size, 6)
        ]

    compiled, plain = both(work)
    assert compiled == plain


def test_the_look_ahead_is_the_same(both):
    laid = tuple(read_group(parse_tiles(tiles), WILD) for tiles in ["R4 R5 R6", "B2 K2 R2", "K3 K4 K5"] * 14)

    def work():
        found = []
        for rack in [*racks(12, 1), *list(racks(21, 1))[6:]]:
            whole, plain = count(rack, WILD), encode(rack, WILD)
            for ahead, slack in (
                (towards_opening(*plain, hoping=True), 40),
                (towards_finishing(*plain, laid[: 42 if len(found) == 1 else 3], True, True, hoping=True), 3 * A_TILE),
            ):
                found.append((ahead.worth(whole), ahead.packing(whole), ahead.with_each(whole, slack)))
        return found

    compiled, plain = both(work)
    assert compiled == plain


def test_the_last_place_on_the_table_goes_to_one_use(both):
    uses = [Use(ONE[0] + place(83), 5, "low"), Use(ONE[51] + place(83), 7, "high"), Use(OKEY + place(82), 1, "okey")]
    for worth, chosen in both(lambda: best_packing(ONE[0] + ONE[51] + 2 * OKEY, uses)):
        assert (worth, [use.what for use in chosen]) == (8, ["high", "okey"])


def test_a_classic_racks_outlooks_are_the_same(both):
    def work():
        figures = []
        for rack in list(racks(15, 2))[6:]:
            view = hand_of(spell(rack)).view(0)
            outlooks = Survey(rack, view.table, Reading(view).live).outlooks(shipped_weights().ways)
            figures += [figure for tile, outlook in outlooks.items() for figure in (tile, *outlook.terms)]
        return figures

    compiled, plain = both(work)
    assert len(plain) > 100
    assert compiled == pytest.approx(plain, rel=1e-9)


def test_a_networks_outputs_are_the_same(both):
    inputs = [random.Random(at).uniform(-3, 9) for at in range(len(weights.INPUTS["value"]))]
    compiled, plain = both(lambda: outputs(weights.shipped().value, inputs))
    assert compiled == pytest.approx(plain, rel=1e-9)


@pytest.mark.parametrize("preset", ["classic", "banko", "101"])
def test_whole_hands_are_played_the_same(both, preset):
    arena = Arena(("hard", "medium", "hard", "easy"), 7, preset, keep_records=True)
    compiled, plain = both(lambda: [arena.play(number).record for number in (0, 5)])
    assert compiled == plain


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: kernel.compiled.Lookahead([("R5", 1)]),
        lambda: kernel.compiled.Lookahead([(1 << 500, 1)]),
        lambda: kernel.compiled.Lookahead([(1,)]),
        lambda: kernel.compiled.Lookahead([(1, 1)]).worth(-1),
        lambda: kernel.compiled.Lookahead([], [(1, [(52, 1)])]).with_each(1, 9),
        lambda: kernel.compiled.outputs([[(0, ["one"])]], [1]),
        lambda: kernel.compiled.outputs([], [0] * 1000),
    ],
)
def test_misuse_raises_and_does_not_crash(misuse):
    with pytest.raises((TypeError, ValueError, OverflowError, IndexError)):
        misuse()


def test_a_kernel_from_other_sources_is_not_used(tmp_path):
    shutil.copytree(Path(kernel.__file__).parent, tmp_path / "okey" / "kernel")
    (tmp_path / "okey" / "__init__.py").touch()

    def is_used():
        ask = [sys.executable, "-S", "-c", "from okey.kernel import IS_BUILT; print(IS_BUILT)"]
        return subprocess.run(ask, cwd=tmp_path, capture_output=True, text=True, check=True).stdout == "True\n"

    assert is_used()
    with (tmp_path / "okey" / "kernel" / "fits.c").open("a") as source:
        source.write("\n")
    assert not is_used()
