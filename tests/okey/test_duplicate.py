import json
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from okey.chain import Luck, commitment_of, link_of
from okey.deal import deal
from okey.errors import BadRecord, FalseProof, IllegalMove
from okey.games import GAMES
from okey.moves import Discard, Draw, Take
from okey.proof import verify
from okey.record import Proof, Record
from okey.review import distances, slip_at
from okey.tiles import FULL_SET, flatten
from tests.harness.deals import JUNK, WINNER, play, setup_of

SECRET = "00" * 32
CLASSIC = GAMES["classic"]
LUCK = Luck(link_of(SECRET, 2), (), 2)
FIXTURES = Path(__file__).parents[1] / "fixtures"


def duplicate_record():
    return Record.parse((FIXTURES / "2" / "classic.json").read_text("utf-8"))


def begin(starter=0):
    return CLASSIC.begin(CLASSIC.rules(), deal(CLASSIC, LUCK, 4, starter, duplicate=True)[0])


def draws(hand, takes, most=48):
    """Throw whatever comes, until the stock ends or a seat has drawn `most`. Gives the hand and each seat's draws."""
    drawn = [[], [], [], []]
    hand = hand.apply(Discard(hand.racks[hand.table.turn][0]))
    while hand.table.stock and max(map(len, drawn)) < most:
        seat, move = hand.table.turn, Take() if takes(hand.table) else Draw()
        hand = hand.apply(move)
        if move == Draw():
            drawn[seat].append(hand.fresh)
        assert len(hand.stock) == hand.table.stock
        assert Counter(hand.table.face_up + flatten(hand.racks) + hand.stock) == Counter(FULL_SET)
        hand = hand.apply(Discard(hand.fresh))
    return hand, drawn


@pytest.mark.parametrize("starter", range(4))
def test_a_quarter_goes_with_its_rack(starter):
    hand = begin(starter)
    _, drawn = draws(hand, lambda table: False)
    assert hand.setup.stock == begin().setup.stock
    assert [tuple(drawn[(starter + 1 + place) % 4]) for place in range(4)] == [hand.stock[at::4] for at in range(4)]


@pytest.mark.parametrize("seed", range(10))
def test_takes_shift_nobodys_draws_until_a_quarter_runs_out(seed):
    dice = random.Random(seed)
    _, undisturbed = draws(begin(), lambda table: False)
    hand, drawn = draws(begin(), lambda table: dice.random() < 0.4, most=12)
    assert Take() in hand.moves and min(map(len, drawn)) > 0
    assert drawn == [own[: len(tiles)] for own, tiles in zip(undisturbed, drawn, strict=True)]


def test_a_seat_that_runs_out_draws_from_the_far_end_of_the_longest_quarter_and_of_equals_the_next_to_play():
    _, own = draws(begin(), lambda table: False)
    _, drawn = draws(begin(), lambda table: table.turn != 2)
    assert drawn[2] == own[2] + [own[seat][at] for at in reversed(range(12)) for seat in (3, 0, 1)]


def test_the_last_chance_comes_when_every_quarter_is_empty():
    setup = setup_of(f"{JUNK} K1", WINNER)
    hand = CLASSIC.begin(CLASSIC.rules(), replace(setup, quarters=True))
    hand, _ = draws(hand, lambda table: table.turn != 0)
    assert hand.table.last_chance and not hand.stock and not hand.table.result
    with pytest.raises(IllegalMove):
        hand.apply(Draw())
    assert play(hand, "pass").table.result.kind == "void"
    assert play(hand, "take", f"declare {hand.table.offered}").table.result.winner == 1


@pytest.mark.parametrize(("game", "seats"), [("101", 4), ("classic", 3), ("classic", 2)])
def test_other_duplicate_deals_are_the_ordinary_ones(game, seats):
    assert deal(GAMES[game], LUCK, seats, 1, duplicate=True) == deal(GAMES[game], LUCK, seats, 1)


def test_a_hand_with_quarters_survives_its_file_and_the_database_and_can_be_reviewed():
    released = duplicate_record()
    record = Record.of(CLASSIC, released.replay(), released.proof)
    assert record.to_json() == released.to_json()
    stored = {**json.loads(record.model_dump_json(exclude={"moves"})), "moves": list(map(str, record.moves))}
    states = list(record.states())
    assert (stored["format"], stored["quarters"]) == (2, True) and Take() in record.moves
    for read in (Record.parse(record.to_json()), Record.model_validate(stored)):
        verify(read, commitment_of(SECRET))
        assert read.replay() == states[-1] and read.setup.quarters
    assert distances(CLASSIC, states)[states[-1].table.result.winner][-1] == 0
    assert any(slip_at(CLASSIC, states, step) for step in range(len(record.moves)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stray", [{}, {"quarters": True}, {"quarters": "of an hour"}])
def test_format_1_is_read_and_written_as_it_was(game, stray):
    text = (FIXTURES / "1" / f"{game}.json").read_text("utf-8")
    record = Record.parse(json.dumps(json.loads(text) | stray))
    verify(record)
    again = Record.of(GAMES[game], record.replay(), record.proof).with_players(record.players)
    assert record.to_json() == again.to_json() == text
    assert "quarters" not in again.model_dump_json()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"quarters": False}, "quarters: must be true in format 2"),
        ({"quarters": "yes"}, "quarters: .*boolean"),
        ({"game": "101"}, "only classic Okey for four"),
        ({"racks": [[], [], []]}, "only classic Okey for four"),
        ({"format": 4}, "upgrade okey-bot"),
    ],
)
def test_a_bad_record_of_format_2(change, cause):
    with pytest.raises(BadRecord, match=cause):
        Record.parse(json.dumps(json.loads(duplicate_record().to_json()) | change))


@pytest.mark.parametrize(("duplicate", "cause"), [(True, "the stock in quarters"), (False, "one stock")])
def test_the_proof_covers_the_quarters_even_before_a_move(duplicate, cause):
    setup, dice = deal(CLASSIC, LUCK, 4, 0, duplicate=duplicate)
    proof = Proof(commitment=commitment_of(SECRET), link=LUCK.link, hand=2, dice=dice)
    changed = CLASSIC.begin(CLASSIC.rules(), replace(setup, quarters=not duplicate))
    with pytest.raises(FalseProof, match=f"dealt with {cause}"):
        verify(Record.parse(Record.of(CLASSIC, changed, proof).to_json()))


def test_a_changed_tile_in_a_quarter_is_found_out():
    record = duplicate_record()
    with pytest.raises(FalseProof, match=r"stock\[46\]"):
        verify(record.model_copy(update={"stock": (*record.stock[:46], *record.stock[:45:-1])}))
