"""The position value of 101: the forecast of `hard`'s network."""

from collections.abc import Collection

from okey.moves import Move, Return, Take
from okey.tiles import Tile
from okey.value import Expected, for_everyone
from okey.yuzbir.hand import imagine
from okey.yuzbir.hard.knowledge import TileKnowledge
from okey.yuzbir.hard.outlook import Outlook
from okey.yuzbir.hard.player import Forecast, Hard, Option
from okey.yuzbir.table import YuzbirView

_CLEAR_LOSS = 30
_USUAL_SCORE, _TELLS_OF_OTHERS = 60, 0.4
"""Most of what a dealt rack tells of the others' scores is which tiles they lack, and their own racks tell that too."""


def _expected(view: YuzbirView, forecast: Forecast) -> Expected:
    return for_everyone(view.table.rules, view.table.seats, view.seat, forecast.own, forecast.others)


def _after(view: YuzbirView, move: Move) -> Option:
    """A take that is of no use has to be returned."""
    if isinstance(move, Return):
        return Hard().drawing(imagine(view, move))
    option = Hard().after(view, move)
    assert option or isinstance(move, Take)
    return option or Hard().drawing(imagine(view, move, Return()))


class YuzbirValue:
    def dealt(self, view: YuzbirView) -> Expected:
        forecast = Hard().drawing(view).forecast
        others = _USUAL_SCORE + _TELLS_OF_OTHERS * (forecast.others - _USUAL_SCORE)
        return _expected(view, forecast._replace(others=others))

    def alike(self, view: YuzbirView, tiles: Collection[Tile]) -> list[list[Tile]]:
        helping = Outlook(TileKnowledge(view)).helping(tiles)
        idle = [tile for tile in tiles if tile not in helping]
        return [*([tile] for tile in helping), *([idle] if idle else [])]

    def drawn(self, view: YuzbirView) -> Expected:
        return _expected(view, Hard().at_a_glance(view).forecast)

    def loss(self, view: YuzbirView, move: Move, best: Move) -> float:
        return _after(view, move).behind - _after(view, best).behind

    def clear_loss(self, view: YuzbirView) -> float:
        return _CLEAR_LOSS
