"""Classic `hard`'s weights: how they are made, read and used."""

import json
import random
from collections import Counter

import numpy as np
import pytest

from fitting import classic
from fitting.classic_regression import logistic, regress
from okey.arena import Arena
from okey.classic.players.hard import Hard
from okey.classic.players.medium import distance_of, useful_tiles
from okey.classic.players.outlook import Survey
from okey.classic.players.weights import SHIPPED, Clues, Pace, Terms, load_weights, parse_weights, shipped_weights
from okey.moves import Declare, Discard, Draw, Take
from okey.tiles import FULL_SET, parse_tile, parse_tiles, without
from tests.harness.deals import JUNK, hand_of, play

WEIGHTS = shipped_weights()


def test_a_tiny_fit_needs_no_shipped_file_follows_from_its_seed_and_can_be_played_with(monkeypatch, tmp_path):
    monkeypatch.setattr(classic, "_HANDS", (1, 1))
    monkeypatch.setattr("okey.classic.players.weights.SHIPPED", tmp_path / "missing.json")
    shipped_weights.cache_clear()
    text = classic.fit(5, 1)
    assert text == classic.fit(5, 1) != classic.fit(6, 1)
    weights = parse_weights(text)
    assert weights.ways != pytest.approx(classic._NEUTRAL, rel=0.01)
    assert not Arena(("hard", "easy"), 5, stand_ins={0: Hard(weights).move}).play(0).void


def test_regression_finds_the_weights_behind_chances():
    measures, weights = np.random.default_rng(1).normal(size=(500, 3)), np.array([0.5, -2.0, 0.0])
    assert regress(measures, logistic(measures @ weights)) == pytest.approx(weights, abs=0.001)


def test_the_shipped_file_is_as_a_fit_writes_it():
    assert WEIGHTS.to_json() == SHIPPED.read_text("utf-8")


def test_the_weights_decide_between_taking_and_drawing():
    view = play(hand_of("R10", "R1 R2 R3 B1 B2 B3 Y1 Y2 R8 R9 K5 K9 B12 Y13"), "discard R10").view(1)
    sure = (Terms(9, 0, 0, 0, 0),) * len(WEIGHTS.drawing)
    assert (Hard().move(view), Hard(WEIGHTS._replace(drawing=sure)).move(view)) == (Take(), Draw())


def test_the_weights_decide_the_discard():
    view = hand_of("R1 R2 R3 B1 B2 B3 Y1 Y2 Y3 Y4 Y5 R8 R9 K11 K13").view(0)
    contrary = tuple(Terms(*(-weight for weight in terms)) for terms in WEIGHTS.keeping)
    assert str(Hard().discard(view)) in ("K11", "K13")
    assert str(Hard(WEIGHTS._replace(keeping=contrary)).discard(view)) in ("R8", "R9")


def test_the_weights_decide_how_much_is_withheld():
    view = hand_of("R1 R2 R3 B1 B2 B3 Y1 Y2 Y3 Y4 Y5 R8 R9 K7 B13").view(0)
    wary = [Hard(WEIGHTS._replace(appetite=Clues(0, 0, sign, 0, 0), take_gain=0.9)) for sign in (0.5, -0.5)]
    assert [str(player.discard(view)) for player in wary] == ["B13", "K7"]


def test_the_weights_decide_whether_to_play_on():
    view, spare = hand_of("R2 R3 R4 B2 B3 B4 K5 K6 K7 K8 R11 B11 K11 Y9 B13").view(0), parse_tile("B13")
    assert (Hard().move(view), Hard(WEIGHTS._replace(pace=Pace(0, 0))).move(view)) == (Discard(spare), Declare(spare))


@pytest.mark.parametrize("pairs", [True, False])
def test_one_search_finds_the_same_spares_and_helpers_as_trying_each_tile(pairs):
    dice, table = random.Random(1), hand_of(JUNK, rules={"pairs": pairs}).table
    tiles = without(FULL_SET, table.indicator)
    for span in (3, 4, 6, 13) * 8:
        rack = dice.sample([tile for tile in tiles if tile.number <= span or tile == table.okey], 15)
        live, now = Counter(without(tiles, *rack)), distance_of(rack, table)
        kept = {tile: without(rack, tile) for tile in set(rack) - {table.okey}}
        nearest = {
            tile: useful_tiles(rest, table, live) for tile, rest in kept.items() if distance_of(rest, table) == now
        }
        survey = Survey(rack, table, live)
        found = {tile: survey.helpers(tile) for tile in survey.spares()}
        assert not now or found == {tile: sum(live[each] for each in useful) for tile, useful in nearest.items()}


def test_ways_weighed_again_have_the_prospects_of_a_new_search():
    survey = Survey(parse_tiles("R1 R2 R3 B1 B2 Y9 Y1 Y2 R8 R9 K5 K9 B12 Y13"), hand_of(JUNK).table, Counter(FULL_SET))
    other = WEIGHTS.ways._replace(two_copies=1.1 * WEIGHTS.ways.two_copies)
    prospects = survey.prospects(WEIGHTS.ways)
    before = prospects.without()
    prospects.reweigh(other)
    assert before + 0.1 < prospects.without() == pytest.approx(survey.prospects(other).without(), abs=0.02)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda found: found.pop("pace"), "pace: Field required"),
        (lambda found: found["ways"].update(flattening=0), "ways.flattening: .*greater than 0"),
        (lambda found: found["keeping"][2].update(okeys="many"), "keeping.2.okeys: .*number"),
        (lambda found: found["drawing"].pop(), "drawing: .*at least 5"),
        (lambda found: found.update(take_gain=float("nan")), "take_gain: .*finite"),
        (lambda found: found["appetite"].update(greed=1), "appetite.greed: Extra inputs"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, spoil, cause):
    spoil(found := json.loads(WEIGHTS.to_json()))
    (file := tmp_path / "spoilt.json").write_text(json.dumps(found))
    with pytest.raises(ValueError, match=f"spoilt.json .*{cause}"):
        load_weights(file)


def test_a_file_that_is_cut_short_is_refused(tmp_path):
    (file := tmp_path / "short.json").write_text(WEIGHTS.to_json()[:100])
    with pytest.raises(ValueError, match=r"short\.json .*Invalid JSON"):
        load_weights(file)
