"""The page lights a group up exactly when the server would accept it, and shows the same sum."""

import json
import random
import subprocess

from okey.tiles import FULL_SET, tile_of
from okey.yuzbir.groups import read_group
from scripts.page import WEB, find_node
from tests.harness.web.table_page import needs_page

READER = """
import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
const entryPoints = ["src/rack/groups.ts"];
const [{ text }] = buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles;
const { readGroup } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([tiles, okey, wraps]) => readGroup(tiles, { okey, wraps }))));
"""


def on_the_page(cases):
    command = (find_node().program, "--input-type=module", "--eval", READER)
    told = json.dumps([([str(tile) for tile in tiles], str(okey), wraps) for tiles, okey, wraps in cases])
    return json.loads(subprocess.run(command, cwd=WEB, input=told, text=True, capture_output=True, check=True).stdout)


def nearly_a_group(luck):
    tile, okey = (luck.choice([tile for tile in FULL_SET if str(tile) != "J"]) for _ in range(2))
    size = luck.randint(2, 5)
    if luck.random() < 0.5:
        tiles = [tile_of(tile.colour, (tile.number + step - 1) % 13 + 1) for step in range(size)]
    else:
        tiles = [tile_of(colour % 4, tile.number) for colour in luck.sample(range(5), size)]
    for _ in range(luck.randint(0, 2)):
        tiles[luck.randrange(size)] = luck.choice((okey, okey, luck.choice(FULL_SET), FULL_SET[-1]))
    return tuple(tiles[:: luck.choice((1, -1))]), okey


@needs_page
def test_groups_in_101():
    luck = random.Random(13)
    cases = [(*nearly_a_group(luck), False) for _ in range(5000)]
    lit = on_the_page(cases)
    for (tiles, okey, _), found in zip(cases, lit, strict=True):
        group = read_group(tiles, okey) or read_group(tiles[::-1], okey)
        wanted = group and {"kind": "meld", "tiles": list(map(str, group.tiles)), "value": group.value}
        if group and group.kind == "pair":
            wanted |= {"kind": "pair", "value": 0}
        assert found == wanted, (tiles, okey)
    assert 1500 < lit.count(None) < 3500


@needs_page
def test_a_1_follows_13_only_in_classic_and_nothing_follows_it():
    cases = [
        ("R12 R13 R1", True),
        ("R1 R13 R12", True),
        ("R12 Y9 R1", True),
        ("R13 R1 R2", True),
        ("R12 R13 R1", False),
    ]
    lit = on_the_page([(tiles.split(), "Y9", wraps) for tiles, wraps in cases])
    assert [bool(group) for group in lit] == [True, True, True, False, False]
