"""The controls of a turn in 101. Every legal play is offered, so that none has to be hunted for."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_

from bot.chat.messages.screen import GOOD, MENU_SIZE, PLAIN, RISKY, Component, Row, button, choice, menu
from bot.chat.table.public import groups as table_groups
from bot.chat.table.rack.draw_buttons import draw_buttons
from bot.chat.table.rack.turn import ADVISED, Focus, Turn, marked
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.games.yuzbir_coach import play_text
from okey.moves import Add, Lay, Move, Open, Return, Swap
from okey.plans import Plan, Play
from okey.tiles import Tile, Tiles, flatten, holds, spell
from okey.yuzbir.groups import read_group
from okey.yuzbir.opening import Offer, best_offer, groups_of, thrifty_offer
from okey.yuzbir.placing import single_moves, tiles_of
from okey.yuzbir.shed import can_use_discard
from okey.yuzbir.table import YuzbirView

_MOST_GROUPS, _MOST_USES = 10, 3
MORE = "more"
"""Begins the value of the choice that turns a menu's page."""


def _enough(view: YuzbirView) -> dict[Plan, Offer]:
    """The offers that would open. One that keeps an okey comes first."""
    offers = {Plan.THRIFTY: thrifty_offer(view), Plan.OPEN: best_offer(view, False), Plan.PAIRS: best_offer(view, True)}
    needed = view.table.needed
    return {plan: offer for plan, offer in offers.items() if offer and offer.worth >= needed(plan is Plan.PAIRS)}


def _advised_plan(offers: dict[Plan, Offer], advised: Move | None, okey: Tile) -> Plan | None:
    if not isinstance(advised, Open):
        return None
    if len(advised.groups[0]) == 2:
        return Plan.PAIRS
    thrifty = offers.get(Plan.THRIFTY)
    is_thrifty = thrifty and flatten(advised.groups).count(okey) <= flatten(thrifty.groups).count(okey)
    return Plan.THRIFTY if is_thrifty else Plan.OPEN


def _open_button(scene: Scene, plan: Plan, offers: dict[Plan, Offer]) -> Component:
    """Beside the opening that keeps an okey, the other says only what differs, so that both fit one row."""
    t, worth = scene.t, offers[plan].worth
    label = t("Open: {points}", points=worth)
    if plan is Plan.PAIRS:
        label = t.plural("Open: {n} pair", "Open: {n} pairs", worth)
    elif plan is Plan.OPEN and Plan.THRIFTY in offers:
        spends_one = scene.table.okey in flatten(offers[Plan.THRIFTY].groups)
        label = t("Both okeys: {points}", points=worth) if spends_one else t("With okey: {points}", points=worth)
    return button(label, scene.move_id("plan", plan), GOOD)


def _preview(scene: Scene, offers: dict[Plan, Offer]) -> str:
    """A later offer that lays all the first one's tiles, and more, shows only the groups that differ."""
    parts: list[str] = []
    for plan, offer in offers.items():
        first, groups, same = next(iter(offers.values())), offer.groups, ""
        if parts and plan is not Plan.PAIRS and holds(flatten(groups), flatten(first.groups)):
            differing = tuple((Counter(groups) - Counter(first.groups)).elements())
            groups, same = differing, "… " * (len(differing) < len(groups))
        label = _open_button(scene, plan, offers)["label"]
        parts.append(words.small(f"**{label}** {same}{words.grouped(groups, scene.table.okey)}"))
    return "\n".join(parts)


def _target(view: YuzbirView, move: Move) -> str:
    """The group that a move names by its number."""
    if not isinstance(move, Add | Swap):
        return ""
    return f"{move.group}: {table_groups.signs(view.table.laid[move.group - 1], view.table.okey)}"


def _page(scene: Scene, choices: list[Component], start: int, kept: Sequence[Component] = ()) -> list[Component]:
    """As many as a menu holds. The last page leads back to the first."""
    if len(choices) + len(kept) <= MENU_SIZE:
        return [*kept, *choices]
    start = start if start < len(choices) else 0
    end = min(len(choices), start + MENU_SIZE - len(kept) - 1)
    note = scene.t("These are {first} to {last} of {total}", first=start + 1, last=end, total=len(choices))
    return [*kept, *choices[start:end], choice(scene.t("More…"), f"{MORE}/{end}", note)]


def _own_groups(scene: Scene, view: YuzbirView, offers: dict[Plan, Offer], focus: Focus) -> Component:
    """A menu of the groups that the rack holds, the suggested ones first, to open with one's own choice."""
    t, okey = scene.t, view.table.okey

    def offered(key: object, tiles: Tiles, chosen: bool = False) -> Component:
        group = read_group(tiles, okey)
        assert group
        note = t("a pair") if group.kind == "pair" else t("worth {points}", points=group.value)
        return choice(words.signs(tiles, okey), f"{key}/{spell(tiles)}", note, chosen)

    held = (use for pairs in {plan is Plan.PAIRS for plan in offers} for use in groups_of(view.rack, okey, pairs))
    suggested = reduce(or_, (Counter(offer.groups) for offer in offers.values()))
    for use in sorted(held, key=lambda use: (okey in use.what, -use.worth)):
        suggested[use.what] = 1 + holds(view.rack, 2 * use.what)
    choices = [offered(at, tiles) for at, tiles in enumerate(suggested.elements())]
    kept = [offered(f"kept{at}", tiles, True) for at, tiles in enumerate(focus.picked[:_MOST_GROUPS])]
    shown = _page(scene, choices, focus.start, kept)
    return menu(t("Or pick your own groups…"), scene.move_id("groups"), shown, many=True)


def _placings(scene: Scene, view: YuzbirView, best: Play | None, focus: Focus) -> Row:
    """The hint's move comes first, then those of the best play."""
    t, moves = scene.t, single_moves(view)
    steps = [step for move in (best.moves if best else ()) for step in _steps(move)]
    advised = _steps(focus.advised)[0] if isinstance(focus.advised, Lay | Add | Swap) else None
    if advised and advised not in moves:
        moves.append(advised)
    moves.sort(key=lambda move: (move != advised, _held(move) not in map(_held, steps)))
    choices = [
        marked(choice(play_text(t, move, view.table.okey), move, _target(view, move)), move == advised)
        for move in moves
    ]
    prompt = t("Lay, add or swap…") + (f" {ADVISED}" if advised else "")
    return [menu(prompt, scene.move_id("pick", "play"), _page(scene, choices, focus.start))] if moves else []


def _steps(move: Move) -> list[Move]:
    return [Lay((group,)) for group in move.groups] if isinstance(move, Lay) else [move]


def _held(move: Move) -> tuple[str, list[Tile]]:
    """The same for a group whatever the order of its tiles."""
    return move.word, sorted(tiles_of(move)) if isinstance(move, Lay | Add | Swap) else []


def uses_of(scene: Scene, view: YuzbirView, tile: Tile) -> list[Component]:
    """What a player who taps a playable tile more probably meant than to discard it."""
    moves = single_moves(view) if view.table.openings[view.seat] else []
    alone = [move for move in moves if tiles_of(move) == (tile,)][:_MOST_USES]
    return [button(play_text(scene.t, move, view.table.okey), scene.move_id("move", move), GOOD) for move in alone]


def controls(scene: Scene, view: YuzbirView, best: Play | None, focus: Focus) -> Turn:
    t, table = scene.t, view.table
    if not view.must_discard:
        is_good = view.must_draw and can_use_discard(view)
        return Turn(draw_buttons(scene, view, focus, not table.returned, GOOD if is_good else PLAIN))
    opened = table.openings[view.seat] is not None
    offers = {} if opened else _enough(view)
    advised = _advised_plan(offers, focus.advised, table.okey)
    buttons = [marked(_open_button(scene, plan, offers), plan is advised) for plan in offers]
    play = best if opened or offers else None
    if play and play.finishes:
        buttons.insert(0, button(t("Finish!"), scene.move_id("plan", Plan.DECLARE), GOOD))
    elif play and play.moves and opened:
        label = t.plural("Play {n} move", "Play all {n} moves", len(play.moves))
        buttons.append(button(label, scene.move_id("plan", Plan.ALL), GOOD))
    choices = _placings(scene, view, play, focus) if opened else []
    if offers:
        choices = [_own_groups(scene, view, offers, focus)]
    if choices:
        buttons.append(button(t("Type groups…"), scene.move_id("type", "lay" if opened else "open")))
    if table.taken is not None:
        label = t("Return {tile}", tile=words.sign(table.taken, table.okey))
        buttons.append(marked(button(label, scene.move_id("move", "return"), RISKY), focus.advised == Return()))
    is_free = table.taken is None
    return Turn(
        buttons or draw_buttons(scene, view, focus),
        choices,
        may_discard=is_free,
        has_tiles=is_free,
        preview=_preview(scene, offers),
    )
