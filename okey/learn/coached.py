"""The hand that ends the lessons: a real one, from a shuffle that is picked because it is kind to the learner."""

import hashlib
from typing import Any

from okey.game import Game, Level
from okey.games import GAMES, preset_rules
from okey.hand import Hand
from okey.learn.judging import judge_move
from okey.rules import Rules
from okey.seats import HandSeat
from okey.solo.tables import deal, private_channel
from okey.table.server_rules import Place, ServerRules
from okey.table.state import Solo

LEVEL: Level = "easy"
_PRESETS = {"classic": "quick", "101": "101_quick"}
_FARTHEST = {"classic": 3, "101": 6}
"""Only a rack that is dealt this few tiles from finishing is worth playing through."""
MOST_TURNS = 6
_MOST_SHUFFLES = 20_000
"""Far more than it takes: one in some hundreds will do."""
_NO_CHALLENGE = 2**32 - 1
"""No challenge has so high an id."""


def coached_channel(player: int) -> int:
    """Apart from their own table's, so that a match there is not lost."""
    return private_channel(player, _NO_CHALLENGE)


def coached_rules(game: str) -> Rules:
    return preset_rules(_PRESETS[game])


def _coach_wins(game: Game[Any], hand: Hand[Any], seat: HandSeat) -> bool:
    """Within MOST_TURNS, with melds, and by moves that the lessons teach, so that no advice goes against them."""
    while not hand.table.result and hand.table.discards < MOST_TURNS * hand.table.seats:
        view = hand.view(hand.table.turn)
        move = game.choose(view, "hard" if view.seat == seat else LEVEL)
        if view.seat == seat and judge_move(game.name, view, move):
            return False
        hand = hand.apply(move)
    result = hand.table.result
    return result is not None and result.winner == seat and "pairs" not in result.doublings


def kind_secret(name: str, server_rules: ServerRules, seed: str) -> str:
    """The first secret from a seed whose deal the coach wins. Nothing else about that hand is arranged."""
    game, rules, place, secret = GAMES[name], coached_rules(name), Place(0, coached_channel(1)), seed
    for _ in range(_MOST_SHUFFLES):
        secret = hashlib.sha256(f"next {secret}".encode()).hexdigest()
        table = deal(place, name, rules, LEVEL, Solo(), server_rules, secret, 0)
        rack = table.rack_view(1)
        assert rack and table.hand
        if game.distance(rack.hand) <= _FARTHEST[name] and _coach_wins(game, table.hand, rack.hand.seat):
            break
    return secret
