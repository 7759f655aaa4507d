"""Checking that a record's deal follows from its proof."""

from okey.chain import Luck, hashed
from okey.deal import deal, roll_for_dealer
from okey.errors import FalseProof
from okey.games import GAMES
from okey.record import Record


def verify(record: Record, commitment: str | None = None) -> None:
    """Raise FalseProof, saying what is wrong, unless the proof rebuilds the deal."""
    proof = record.proof
    if proof is None:
        raise FalseProof("the record has no proof")
    if commitment is not None and commitment.lower() != proof.commitment.lower():
        raise FalseProof(f"the record's commitment is {proof.commitment}, not the one given")
    if hashed(proof.link, proof.hand) != proof.commitment.lower():
        raise FalseProof(f"the link of hand {proof.hand} does not lead to the commitment")

    luck, seats = Luck(proof.link, proof.cuts, proof.hand), len(record.racks)
    game = GAMES[record.game]
    setup, dice = deal(game, luck, seats, record.starter, duplicate=record.quarters)
    places = [("indicator", record.indicator, setup.indicator)]
    rows = [f"racks[{seat}]" for seat in range(seats)] + ["stock"]
    for name, said, dealt in zip(rows, (*record.racks, record.stock), (*setup.racks, setup.stock), strict=True):
        places += [(f"{name}[{at}]", *pair) for at, pair in enumerate(zip(said, dealt, strict=True))]
    wrong = [place for place in places if place[1] != place[2]]
    if len(wrong) > len(places) * 3 // 4:
        other, _ = deal(game, luck, seats, record.starter, duplicate=not record.quarters)
        if other.racks == record.racks:
            stock = "the stock in quarters" if other.quarters else "one stock"
            raise FalseProof(f"these racks were dealt with {stock}, but the record says otherwise")
        raise FalseProof("the link and cuts give another shuffle: a cut, or the whole deal, was changed")
    if wrong:
        raise FalseProof("{} is {}, but the shuffle puts {} there".format(*wrong[0]))
    if dice != proof.dice:
        raise FalseProof(f"the dice are {list(proof.dice)}, but the link rolls {list(dice)}")

    dealer, rounds = roll_for_dealer(luck, seats) if proof.hand == 1 else (None, ())
    if rounds != proof.dealer_dice:
        raise FalseProof(f"the dice for the dealer were changed: the link rolls {list(map(list, rounds))}")
    if dealer is not None and record.starter != (dealer + 1) % seats:
        raise FalseProof(f"the dice make seat {dealer} the dealer, so seat {record.starter} cannot start")
