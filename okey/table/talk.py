"""What people can say at a table. There is no free text, and no phrase is about a tile or a move to make."""

from typing import Literal, NamedTuple

from okey.seats import TableSeat

Phrase = Literal[
    "hello", "luck", "well played", "congratulations", "thanks", "sorry", "oops", "close", "lucky", "moment", "again",
    "bye", "tea",
]  # fmt: skip


class Remark(NamedTuple):
    number: int
    player: int
    seat: TableSeat
    phrase: Phrase
    to: TableSeat | None
    """Who gets a glass of tea. None for the whole table."""
    at: float
