"""The controls of a turn in 101. Every legal play is offered, so that none has to be hunted for."""

from bot.chat.screens.draw_buttons import draw_buttons
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import GOOD, MENU_SIZE, PLAIN, RISKY, Component, Row, button, choice, menu
from bot.text import words
from bot.text.games.yuzbir import play_text
from okey.moves import Discard
from okey.plans import Plan, Play
from okey.tiles import Tiles, spell
from okey.yuzbir.groups import read_group
from okey.yuzbir.opening import Offer, best_offer, groups_of
from okey.yuzbir.placing import single_moves
from okey.yuzbir.shed import can_use_discard
from okey.yuzbir.table import YuzbirView


def _enough(view: YuzbirView) -> dict[bool, Offer]:
    """The best offers that would open, by whether they are of pairs."""
    offers = {pairs: best_offer(view, pairs) for pairs in (False, True)}
    return {pairs: offer for pairs, offer in offers.items() if offer.worth >= view.table.needed(pairs)}


def _open_button(scene: Scene, pairs: bool, worth: int) -> Component:
    t = scene.t
    label = t.plural("Open: {n} pair", "Open: {n} pairs", worth) if pairs else t("Open: {points}", points=worth)
    return button(label, scene.move_id("plan", Plan.PAIRS if pairs else Plan.OPEN), GOOD)


def _long_menu(scene: Scene, prompt: str, id: str, choices: list[Component], many: bool = False) -> Component:
    if len(choices) > MENU_SIZE:
        prompt += " " + scene.t("({shown} of {total}: type any other)", shown=MENU_SIZE, total=len(choices))
    return menu(prompt, id, choices[:MENU_SIZE], many)


def _own_groups(scene: Scene, view: YuzbirView, offers: dict[bool, Offer]) -> Component:
    """A menu of the groups that the rack holds, the suggested ones first, to open with one's own choice."""
    t, okey = scene.t, view.table.okey
    suggested = [group for offer in offers.values() for group in offer.groups]
    others = sorted(
        (use for pairs in offers for use in groups_of(view.rack, okey, pairs)),
        key=lambda use: (okey in use.what, -use.worth),
    )
    choices = []
    for at, tiles in enumerate([*suggested, *(use.what for use in others if use.what not in suggested)]):
        group = read_group(tiles, okey)
        assert group
        note = t("a pair") if group.kind == "pair" else t("worth {points}", points=group.value)
        choices.append(choice(words.signs(tiles, okey), f"{at}/{spell(tiles)}", note))
    return _long_menu(scene, t("Or pick your own groups to open with…"), scene.move_id("groups"), choices, many=True)


def _discards(scene: Scene, view: YuzbirView, order: Tiles) -> Component:
    t, table = scene.t, view.table
    choices = [
        choice(words.label(t, tile, table.okey), Discard(tile), scene.wording.discard_note(t, view, tile))
        for tile in dict.fromkeys(reversed(order))
    ]
    return menu(t("Discard a tile…"), scene.move_id("pick", "discard"), choices)


def controls(scene: Scene, view: YuzbirView, order: Tiles, best: Play | None) -> list[Row]:
    t, table = scene.t, view.table
    if view.must_draw:
        return [draw_buttons(scene, view, not table.returned, GOOD if can_use_discard(view) else PLAIN)]
    opened = table.openings[view.seat] is not None
    offers = {} if opened else _enough(view)
    buttons = [_open_button(scene, pairs, offer.worth) for pairs, offer in offers.items()]
    menus = [_own_groups(scene, view, offers)] if offers else []
    play = best if opened or offers else None
    if play and play.finishes:
        buttons.insert(0, button(t("Finish!"), scene.move_id("plan", Plan.DECLARE), GOOD))
    elif play and play.moves and opened:
        label = t.plural("Play {n} move", "Play all {n} moves", len(play.moves))
        buttons.append(button(label, scene.move_id("plan", Plan.ALL), GOOD))
    if opened and (moves := single_moves(view)):
        moves.sort(key=lambda move: not (play and move in play.moves))
        choices = [choice(play_text(t, move, table.okey), move) for move in moves]
        menus.append(_long_menu(scene, t("Lay, add or swap…"), scene.move_id("pick", "play"), choices))
    if menus:
        buttons.append(button(t("Type groups…"), scene.move_id("type", "lay" if opened else "open")))
    if table.taken is not None:
        buttons.append(
            button(t("Return {tile}", tile=words.sign(table.taken, table.okey)), scene.move_id("move", "return"), RISKY)
        )
    else:
        menus.append(_discards(scene, view, order))
    return [buttons, *([found] for found in menus)]
