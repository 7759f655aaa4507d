"""The controls of a turn in 101. Every legal play is offered, so that none has to be hunted for."""

from typing import TYPE_CHECKING

from bot.chat.screens.screen import GOOD, PLAIN, RISKY, Component, Row, button, choice, menu
from bot.text import words
from bot.text.games.wording import draw_buttons
from bot.text.i18n import Translator
from okey.moves import Add, Discard, GroupsMove, Move, Swap
from okey.tiles import Tile, Tiles, spell
from okey.yuzbir.groups import read_group
from okey.yuzbir.opening import Offer, best_offer, groups_of
from okey.yuzbir.placing import single_moves
from okey.yuzbir.shed import best_play, can_use_discard
from okey.yuzbir.table import YuzbirView

if TYPE_CHECKING:
    from bot.chat.screens.scene import Scene


def play_text(t: Translator, move: Move, okey: Tile) -> str:
    if isinstance(move, Swap):
        return t("Swap {tile} for the okey in group {group}", tile=words.sign(move.tile, okey), group=move.group)
    if isinstance(move, Add) and move.low:
        return t("Add {tiles} to the low end of group {group}", tiles=words.signs(move.tiles, okey), group=move.group)
    if isinstance(move, Add):
        return t("Add {tiles} to group {group}", tiles=words.signs(move.tiles, okey), group=move.group)
    assert isinstance(move, GroupsMove)
    tiles = words.grouped(move.groups, okey)
    return t("Open with {tiles}", tiles=tiles) if move.word == "open" else t("Lay {tiles}", tiles=tiles)


def _enough(view: YuzbirView) -> dict[bool, Offer]:
    """The best offers that would open, by whether they are of pairs."""
    offers = {pairs: best_offer(view, pairs) for pairs in (False, True)}
    return {pairs: offer for pairs, offer in offers.items() if offer.worth >= view.table.needed(pairs)}


def _open_button(scene: "Scene", pairs: bool, worth: int) -> Component:
    t = scene.t
    label = t.plural("Open: {n} pair", "Open: {n} pairs", worth) if pairs else t("Open: {points}", points=worth)
    return button(label, scene.move_id("plan", "pairs" if pairs else "open"), GOOD)


def _own_groups(scene: "Scene", view: YuzbirView, offers: dict[bool, Offer]) -> Component:
    """A menu of the groups that the rack holds, the suggested ones first, to open with one's own choice."""
    t, okey = scene.t, view.table.okey
    suggested = [group for offer in offers.values() for group in offer.groups]
    others = sorted(
        (use for pairs in offers for use in groups_of(view.rack, okey, pairs)),
        key=lambda use: (okey in use.what, -use.worth),
    )
    choices = []
    for at, tiles in enumerate([*suggested, *(use.what for use in others if use.what not in suggested)][:25]):
        group = read_group(tiles, okey)
        assert group
        note = t("a pair") if group.kind == "pair" else t("worth {points}", points=group.value)
        choices.append(choice(words.signs(tiles, okey), f"{at}/{spell(tiles)}", note))
    return menu(t("Or pick your own groups to open with…"), scene.move_id("groups"), choices, many=True)


def _discards(scene: "Scene", view: YuzbirView, order: Tiles) -> Component:
    t, table = scene.t, view.table
    choices = [
        choice(words.label(t, tile, table.okey), Discard(tile), scene.style.discard_note(t, view, tile))
        for tile in dict.fromkeys(reversed(order))
    ]
    return menu(t("Discard a tile…"), scene.move_id("pick", "discard"), choices)


def controls(scene: "Scene", view: YuzbirView, order: Tiles) -> list[Row]:
    t, table = scene.t, view.table
    if view.must_draw:
        return [draw_buttons(scene, view, not table.returned, GOOD if can_use_discard(view) else PLAIN)]
    opened = table.openings[view.seat] is not None
    offers = {} if opened else _enough(view)
    buttons = [_open_button(scene, pairs, offer.worth) for pairs, offer in offers.items()]
    menus = [_own_groups(scene, view, offers)] if offers else []
    play = best_play(view) if opened or offers else None
    if play and len(play.left) == 1:
        buttons.insert(0, button(t("Finish!"), scene.move_id("plan", "declare"), GOOD))
    elif play and play.moves and opened:
        label = t.plural("Play {n} move", "Play all {n} moves", len(play.moves))
        buttons.append(button(label, scene.move_id("plan", "all"), GOOD))
    if opened and (moves := single_moves(view)):
        moves.sort(key=lambda move: not (play and move in play.moves))
        choices = [choice(play_text(t, move, table.okey), move) for move in moves]
        menus.append(menu(t("Lay, add or swap…"), scene.move_id("pick", "play"), choices))
    if menus:
        buttons.append(button(t("Type groups…"), scene.move_id("type", "lay" if opened else "open")))
    if table.taken is not None:
        buttons.append(
            button(t("Return {tile}", tile=words.sign(table.taken, table.okey)), scene.move_id("move", "return"), RISKY)
        )
    else:
        menus.append(_discards(scene, view, order))
    return [buttons, *([found] for found in menus)]
