import hashlib
import json
from collections import Counter

import pytest

from okey.arena import Arena
from okey.chain import Luck, commitment_of, hashed, link_of
from okey.deal import deal, draw_seats, roll_for_dealer
from okey.errors import FalseProof
from okey.games import GAMES
from okey.proof import verify
from okey.record import Record
from okey.tiles import FALSE_JOKER, okey_of

SECRET = "00" * 32


def lucks(count):
    return (Luck(hashlib.sha256(bytes(str(number), "ascii")).hexdigest(), (), 1) for number in range(count))


def test_each_hands_link_leads_to_the_commitment():
    assert hashed(link_of(SECRET, 7), 7) == hashed(link_of(SECRET, 1), 1) == commitment_of(SECRET)
    assert link_of(SECRET, 1000) == SECRET


@pytest.mark.parametrize(
    ("game", "seats", "sizes"),
    [
        ("classic", 4, (15, 14, 48)),
        ("classic", 3, (15, 14, 62)),
        ("classic", 2, (15, 14, 76)),
        ("101", 4, (22, 21, 20)),
    ],
)
def test_the_size_of_a_deal(game, seats, sizes):
    setup, _ = deal(GAMES[game], next(lucks(1)), seats, starter=1)
    assert (len(setup.racks[1]), len(setup.racks[0]), len(setup.stock)) == sizes


def test_a_cut_is_the_same_however_its_accents_are_saved():
    assert Luck(SECRET, ("\u015fans",), 1).value("stack") == Luck(SECRET, ("s\u0327ans",), 1).value("stack")
    assert Luck(SECRET, ("\u015fans",), 1).value("stack") != Luck(SECRET, ("sans",), 1).value("stack")


def test_partners_are_seated_opposite():
    for luck in lucks(20):
        order = draw_seats(luck, 4, [0, 0, 1, 1])
        assert {order[0], order[2]} in ({0, 1}, {2, 3})


def chi_squared(counts, expected):
    return sum((counts[key] - share) ** 2 / share for key, share in expected.items())


def test_tiles_indicators_okeys_seats_and_dealers_fall_evenly():
    hands, rolled_again = 4000, 0
    tiles, indicators, okeys, dealers, seats = (Counter() for _ in range(5))
    for luck in lucks(hands):
        setup, dice = deal(GAMES["classic"], luck, 4, 0)
        rolled_again += len(dice) > 2
        indicators[setup.indicator] += 1
        dealers[roll_for_dealer(luck, 4)[0]] += 1
        seats[tuple(draw_seats(luck, 4))] += 1
        for seat, rack in enumerate(setup.racks):
            tiles.update((seat, tile) for tile in rack[:14])
            okeys[seat] += rack[:14].count(okey_of(setup.indicator))
    assert rolled_again and FALSE_JOKER not in indicators
    # Each bound is the 99.9th percentile of its chi-squared distribution.
    assert chi_squared(tiles, {(s, t): hands * 14 / 53 for s in range(4) for t in range(53)}) < 277
    assert chi_squared(indicators, dict.fromkeys(range(52), hands / 52)) < 88
    assert chi_squared(okeys, dict.fromkeys(range(4), hands * 28 / 105)) < 18.5
    assert chi_squared(dealers, dict.fromkeys(range(4), hands / 4)) < 16.3
    assert len(seats) == 24 and chi_squared(seats, dict.fromkeys(seats, hands / 24)) < 49.8


def swap_tiles(record):
    record["racks"][1][3], record["stock"][0] = record["stock"][0], record["racks"][1][3]


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (swap_tiles, r"racks\[1\]\[3\] is \w+, but the shuffle puts"),
        (lambda record: record["stock"].reverse(), r"stock\[0\]"),
        (lambda record: record["proof"].update(cuts=["lucky"]), "a cut"),
        (lambda record: record["proof"].update(link=SECRET), "does not lead to the commitment"),
        (lambda record: record["proof"].update(hand=2), "does not lead to the commitment"),
        (lambda record: record["proof"]["dice"].append(3), "the dice are"),
        (lambda record: record["proof"].update(dealer_dice=[[1, 2, 3, 4]]), "dice for the dealer"),
        (lambda record: record.pop("proof"), "no proof"),
    ],
)
def test_a_changed_record_is_found_out(tamper, cause):
    record = json.loads(Arena(("easy",) * 4, 1, keep_records=True).play(0).record)
    verify(Record.parse(json.dumps(record)), record["proof"]["commitment"].upper())
    tamper(record)
    with pytest.raises(FalseProof, match=cause):
        verify(Record.parse(json.dumps(record)))
