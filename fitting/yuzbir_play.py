"""Hands of 101 that are played to be learnt from, under a mix of house rules and at every size of table."""

import random
from typing import Any, NamedTuple

import numpy as np

from fitting.learner import Array
from okey.chain import Luck
from okey.deal import deal
from okey.games import GAMES
from okey.hand import Hand
from okey.moves import Discard
from okey.seats import HandSeat
from okey.yuzbir.hard.appetite import Appetite
from okey.yuzbir.hard.knowledge import TileKnowledge
from okey.yuzbir.hard.player import Forecast, Hard, Option, by_party
from okey.yuzbir.hard.weights import INPUTS, Weights
from okey.yuzbir.rules import YuzbirRules
from okey.yuzbir.shed import can_use_discard
from okey.yuzbir.table import YuzbirTable

GAME = GAMES["101"]
RIVALS = 3
"""The options that are noted beside the one that was played."""
_OTHER_PLAY, _OTHER_DISCARD = 0.15, 0.1
"""How often a learner tries what it does not think best."""
_TILES_A_TURN = 4


def _dealt(dice: random.Random) -> Hand[YuzbirTable]:
    seats = dice.choices((4, 3, 2), (86, 8, 6))[0]
    options: dict[str, Any] = {name: dice.random() < 0.1 for name in ("feeding_penalty", "okey_taken_penalty")}
    rules = YuzbirRules(rising=dice.random() < 0.15, **options)
    return GAME.begin(rules, deal(GAME, Luck(dice.randbytes(32).hex(), (), 1), seats, HandSeat(0))[0])


def offers(seed: str) -> Array:
    """From a hand of `medium` players: the signs of tiles that could have been discarded, then if each was usable."""
    dice, rows = random.Random(seed), []
    hand = _dealt(dice)
    while not hand.table.result:
        view = hand.view(hand.table.turn)
        move = GAME.choose(view, "medium")
        if isinstance(move, Discard) and view.table.stock and len(view.rack) > 1:
            appetite, tiles = Appetite(TileKnowledge(view)), sorted(set(view.rack) - {view.table.okey})
            for tile in dice.sample(tiles, min(len(tiles), _TILES_A_TURN)):
                after = hand.apply(Discard(tile))
                rows.append((*appetite.signs(tile), can_use_discard(after.view(after.table.turn))))
        hand = hand.apply(move)
    return np.array(rows, np.float32).reshape(-1, len(INPUTS["appetite"]) + 1)


class Choices(NamedTuple):
    """Learners' choices in order, seat by seat. Of each one's options, the first was played."""

    inputs: Array
    known: Array
    ending: Array
    """For a seat's last choice, how the hand ended, as a `Forecast`. Else not a number."""


def _tried(options: list[Option], dice: random.Random) -> list[Option]:
    """The option to play, then the best of each play, and then the other discards."""
    ranked = sorted(dice.sample(options, len(options)), key=lambda option: option.behind)
    by_play: dict[object, Option] = {}
    for option in ranked:
        by_play.setdefault(option.moves[:-1], option)
    played, roll = ranked[0], dice.random()
    if roll < _OTHER_PLAY:
        played = dice.choice(list(by_play.values()))
    elif roll < _OTHER_PLAY + _OTHER_DISCARD:
        played = dice.choice([option for option in ranked if option.moves[:-1] == played.moves[:-1]])
    rivals = [option for option in (*by_play.values(), *ranked) if option.inputs and option is not played]
    return [played, *rivals, *[played] * RIVALS][: 1 + RIVALS]


def _ending(hand: Hand[YuzbirTable], seat: HandSeat) -> Forecast:
    table = hand.table
    own, others = by_party(hand.view(seat), table.points)
    has_won = table.result is not None and table.result.winner == seat
    return Forecast(own, others, has_won, table.openings[seat] is not None)


def choices(weights: Weights, seed: str) -> Choices:
    """Some seats learn. The others are `medium`, as people too lay what they can at once."""
    dice, hard = random.Random(seed), Hard(weights)
    hand = _dealt(dice)
    seats = dice.sample(range(hand.table.seats), min(hand.table.seats, dice.choice((1, 2, 2, 3))))
    made: dict[int, list[list[Option]]] = {seat: [] for seat in seats}
    while not hand.table.result:
        view = hand.view(hand.table.turn)
        if view.seat not in made:
            hand = hand.apply(GAME.choose(view, "medium"))
            continue
        tried = _tried(hard.options(view), dice)
        made[view.seat] += [tried] * bool(tried[0].inputs)
        for move in tried[0].moves:
            hand = hand.apply(move)
    every = [options for chain in made.values() for options in chain]
    going_on = Forecast(*[np.nan] * len(Forecast._fields))
    endings = [
        _ending(hand, HandSeat(seat)) if options is chain[-1] else going_on
        for seat, chain in made.items()
        for options in chain
    ]
    shape = len(every), 1 + RIVALS
    return Choices(
        np.array([[each.inputs for each in options] for options in every], np.float32).reshape(
            *shape, len(INPUTS["value"])
        ),
        np.array([[each.known for each in options] for options in every], np.float32).reshape(*shape, 2),
        np.array(endings, np.float32).reshape(-1, len(going_on)),
    )
