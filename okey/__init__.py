"""Okey as a library: pure, synchronous, and unaware of Discord.

>>> import okey
>>> okey.judge("B6 R5 R5 B9 R1 R2 R3 Y7 B7 K7 K10 K11 K12 K13".split(), indicator="R4").wins
('melds',)
"""

from okey.classic.judge import Verdict, judge
from okey.errors import ImpossibleHand, NotATile, OkeyError

__all__ = ["ImpossibleHand", "NotATile", "OkeyError", "Verdict", "judge"]
