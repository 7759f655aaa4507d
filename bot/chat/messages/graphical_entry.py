"""The ways to the graphical table that the host has turned on."""

from enum import Flag, auto


class GraphicalEntry(Flag):
    NONE = 0
    LINK = auto()
    ACTIVITY = auto()
