"""The two numberings of seats. They differ once someone has dropped out of a match."""

from typing import NewType

TableSeat = NewType("TableSeat", int)
"""A place at the table, which its player keeps for the whole match."""

HandSeat = NewType("HandSeat", int)
"""A place in one hand, counting only those who were dealt into it."""


def hand_seats(count: int) -> list[HandSeat]:
    return [HandSeat(number) for number in range(count)]


def table_seats(count: int) -> list[TableSeat]:
    return [TableSeat(number) for number in range(count)]
