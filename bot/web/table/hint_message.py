"""A hint for the page, with the groups that it has in mind."""

from typing import cast

from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.web.protocol import server_messages
from bot.web.table.table_message import spelt
from okey.classic.hand import ClassicTable
from okey.classic.nearest import nearest_groups
from okey.game import Advice
from okey.moves import Add, GroupsMove, Move, Swap, Take, TileMove
from okey.solver.grouping import most_pairs
from okey.table.views import RackView
from okey.tiles import Tiles, without
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.table import YuzbirView


def _groups_meant(view: RackView, move: Move) -> list[Tiles]:
    """Of the rack as the move leaves it, unless the move lays them."""
    own, table = view.hand, view.hand.table
    if isinstance(move, GroupsMove):
        return list(move.groups)
    if isinstance(move, Add | Swap):
        return []
    rack = without(own.rack, move.tile) if isinstance(move, TileMove) else own.rack
    if isinstance(move, Take) and table.offered is not None:
        rack = (*rack, table.offered)
    if isinstance(table, ClassicTable):
        return nearest_groups(rack, table.okey, table.rules.pairs)
    yuzbir = cast(YuzbirView, own).table
    melds, pairs = most_valuable(rack, table.okey), most_pairs(rack, table.okey)
    if opening := yuzbir.openings[own.seat]:
        return list((pairs if opening.pairs else melds).groups)
    pairs_are_nearer = pairs.worth / yuzbir.needed(pairs=True) > melds.worth / yuzbir.needed(pairs=False)
    return list((pairs if pairs_are_nearer and yuzbir.needed(pairs=True) - pairs.worth <= 1 else melds).groups)


def hint_message(t: Translator, id: int, view: RackView, advice: Advice) -> server_messages.Hint:
    state = view.public.state
    return server_messages.Hint(
        id=id,
        at_move=state.move,
        text=WORDINGS[state.game_name].advise(t, view.hand, advice),
        move=str(advice.move),
        turn=[str(step.advice.move) for step in advice.turn],
        useful=spelt(advice.useful),
        groups=[spelt(group) for group in _groups_meant(view, advice.move)],
    )
