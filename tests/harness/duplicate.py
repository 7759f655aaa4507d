"""A finished duplicate hand of classic Okey."""

from functools import cache

from okey.arena import play_out
from okey.chain import Luck, commitment_of, link_of
from okey.deal import deal
from okey.games import GAMES
from okey.record import Proof, Record

SECRET = "00" * 32


@cache
def duplicate_record():
    game, luck = GAMES["classic"], Luck(link_of(SECRET, 2), (), 2)
    setup, dice = deal(game, luck, 4, 1, duplicate=True)
    hand = play_out(game, game.begin(game.rules(), setup), ["easy"] * 4)
    return Record.of(game, hand, Proof(commitment=commitment_of(SECRET), link=luck.link, hand=2, dice=dice))
