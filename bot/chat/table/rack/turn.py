"""What the controls of a turn are made from, and what they are, in either game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.chat.messages.screen import GOOD, Component, Row
from okey.moves import Move
from okey.tiles import Tiles

ADVISED = "💡"


class Focus(NamedTuple):
    """What a player has asked to see among their moves."""

    advised: Move | None = None
    start: int = 0
    """How many choices of a long menu to pass over."""
    picked: tuple[Tiles, ...] = ()
    """Groups that were ticked on its earlier pages."""
    whole_turn: bool = False
    """A hint has several moves, which one button plays. They take the room of the tiles' buttons."""


class Turn(NamedTuple):
    buttons: Sequence[Component]
    """The most useful first."""
    menu: Row = ()
    may_discard: bool = False
    has_tiles: bool = True
    """False while a move must be made that no tile's button makes."""
    preview: str = ""
    """What its buttons would lay."""


Controls = Callable[..., Turn]
"""From a scene, a seat's view, its best play and a focus."""


def marked(control: Component, is_advised: bool = True) -> Component:
    if not is_advised:
        return control
    return {**control, "label": f"{control['label']} {ADVISED}", **({"style": GOOD} if "style" in control else {})}
