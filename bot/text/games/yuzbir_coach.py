"""The coach's words in 101."""

from collections.abc import Sequence

from bot.text import words
from bot.text.games.wording import helpers_text
from bot.text.i18n import N_, Translator
from okey.game import Advice, Prospect, Step
from okey.moves import Add, Discard, Draw, GroupsMove, Move, Open, Return, Swap, Take
from okey.reasons import Measure
from okey.tiles import Tile
from okey.yuzbir.coach import brings
from okey.yuzbir.guarding import risk_after, safest_place
from okey.yuzbir.penalties import feeding_cost
from okey.yuzbir.risks import may_feed, okey_risk
from okey.yuzbir.table import YuzbirView

_FIGURES = {
    Measure.MELDS: N_("Your melds are then worth {points}."),
    Measure.FEEDING: N_("The penalty for feeding an opening with it averages about {points}."),
    Measure.EXPOSURE: N_("The penalty for your okeys being taken then averages about {points}."),
    Measure.COST: N_("If the hand ends after this turn, your rack costs {points}."),
    Measure.OPENING: N_("Your chance to open is then {points}%."),
    Measure.FINISHING: N_("Your chance to finish is then {points}%."),
    Measure.USABLE: N_("The chance that the next player can use it is {points}%."),
    Measure.ROOM: N_("Tiles that others might then add to the table: {points}."),
    Measure.SCORE: N_("You can then expect to score about {points}."),
}
_IF_YOU_WAIT = N_("Your chance to finish is {better}% if you wait, and {worse}% if you play now.")
_IF_YOU_DRAW = N_("Your chance to finish is {better}% if you draw, and {worse}% if you take.")
_REAL_GAIN = 2
"""In the percentage chance to finish."""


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


def advise(t: Translator, view: YuzbirView, advice: Advice) -> str:
    if len(advice.turn) > 1:
        return _whole_turn(t, advice.turn)
    parts = [_move_text(t, view, advice.move), *_outcome(t, view, advice), *_cafe_reasons(t, view, advice)]
    return " ".join(parts)


def _whole_turn(t: Translator, turn: Sequence[Step]) -> str:
    """A numbered line for each move, and then where the turn ends."""
    moves = [f"{number}. {_with_its_group(t, view, advice.move)}" for number, (view, advice) in enumerate(turn, 1)]
    reasons = [*_outcome(t, *turn[-1]), *(reason for step in turn for reason in _cafe_reasons(t, *step))]
    return "\n".join([t("The whole turn:"), *moves, "", " ".join(dict.fromkeys(reasons))]).strip()


def _with_its_group(t: Translator, view: YuzbirView, move: Move) -> str:
    """For where no table is shown, or not the one of that moment, in which a group's number could be looked up."""
    if not isinstance(move, Add | Swap):
        return _move_text(t, view, move)
    table = view.table
    return f"{play_text(t, move, table.okey)} ({words.signs(table.groups[move.group - 1].tiles, table.okey)})."


def _outcome(t: Translator, view: YuzbirView, advice: Advice) -> list[str]:
    move, prospect = advice.move, advice.prospect
    match move:
        case Draw() if prospect and prospect.passed_up:
            return [t("You could use the discard, but a new tile promises more."), *_gain(t, move, prospect)]
        case Draw():
            too_early = t("The discard is one of them, but a taken tile must go on the table at once.")
            return [helpers_text(t, advice.copies), *[too_early] * (view.table.offered in advice.useful)]
        case Take() if advice.held is not None:
            return [t("It must go on the table at once."), _held_text(t, move, advice.held)]
        case Discard(tile) if prospect:
            costs = [t("That costs 101.")] * view.table.is_penalised(tile)
            return [*costs, *_risk(t, view, tile, prospect), *_keeping(t, advice, prospect), *_cost(t, prospect)]
        case Discard():
            return [t("That finishes the hand.")]
        case Return():
            return []
    if prospect is None:
        return [t("You can then finish the hand.")] * (not _voids(view, move))
    never = [t("Never opening would cost {points}.", points=view.table.rules.unopened_score)] * isinstance(move, Open)
    return [*never, *_cost(t, prospect)]


def _voids(view: YuzbirView, move: Move) -> bool:
    return isinstance(move, Open) and len(move.groups[0]) == 2 and view.table.pairs_would_void


def _gain(t: Translator, move: Move, prospect: Prospect) -> list[str]:
    if not (other := prospect.passed_up) or prospect.finishes < other.finishes + _REAL_GAIN:
        return []
    return [t(_IF_YOU_DRAW if isinstance(move, Draw) else _IF_YOU_WAIT, better=prospect.finishes, worse=other.finishes)]


def _keeping(t: Translator, advice: Advice, prospect: Prospect) -> list[str]:
    """Why the rest of the rack stays as it is."""
    if not prospect.passed_up:
        return [helpers_text(t, advice.copies)] * bool(advice.copies and not prospect.opened)
    if prospect.opened:
        waiting = t("Keep the rest for now: you can still regroup it, and nobody can add to it.")
    else:
        waiting = t("Wait to open: you can still regroup your melds, and nobody can add to them.")
    return [waiting, *_gain(t, advice.move, prospect)]


def _cost(t: Translator, prospect: Prospect) -> list[str]:
    if not prospect.opened and (other := prospect.passed_up):
        return [
            t(
                "If the hand ends first, you pay {unopened} or more instead of {points}.",
                unopened=prospect.cost,
                points=other.cost,
            )
        ]
    if not prospect.opened:
        return [t("If the hand ends before you open, you pay {points} or more.", points=prospect.cost)]
    parts = [t(_FIGURES[Measure.COST], points=prospect.cost)]
    parts += [t("Tiles count double after pairs.")] * (prospect.opened == "pairs")
    return parts + [t("That includes 101 for each okey that you keep.")] * bool(prospect.okeys)


def _risk(t: Translator, view: YuzbirView, tile: Tile, prospect: Prospect) -> list[str]:
    if not view.table.stock:
        return []
    parts = [t(_FIGURES[Measure.USABLE], points=prospect.feeds)]
    if may_feed(view):
        parts.append(t("You would then pay {points} or more.", points=feeding_cost(tile, view.table.okey)))
    return parts


def weigh(t: Translator, view: YuzbirView, move: Move, measure: Measure, figure: int) -> str:
    parts = [_with_its_group(t, view, move)]
    if isinstance(move, Discard) and view.table.is_penalised(move.tile):
        parts.append(t("That costs 101."))
    match measure:
        case Measure.PENALTY:
            parts += [t("That costs nothing.")] * (not figure)
        case Measure.HELD:
            parts.append(_held_text(t, move, figure))
        case Measure.HELPERS:
            parts.append(helpers_text(t, figure))
        case Measure.PAIRS:
            parts.append(t.plural("You then hold {n} pair.", "You then hold {n} pairs.", figure))
        case Measure.CHARGED:
            parts.append(_charged_text(t, move, figure))
        case _:
            parts.append(t(_FIGURES[measure], points=figure))
    return " ".join(parts)


def _cafe_reasons(t: Translator, view: YuzbirView, advice: Advice) -> list[str]:
    """What the two café penalties have to do with the coach's move."""
    table, move, parts = view.table, advice.move, []
    if charged := brings(view, move):
        parts.append(_charged_text(t, move, charged))
    if not table.rules.okey_taken_penalty or isinstance(move, Draw | Take | Return) or len(view.rack) == 1:
        return parts
    if isinstance(move, Discard):
        if table.openings[view.seat] and table.okey in view.rack and safest_place(view):
            parts.append(
                t("Keep the okey for now: on the table, an opponent could swap for it, and you would pay 101.")
            )
    elif advice.prospect and risk_after(view, move) > okey_risk(view):
        parts.append(t("If you lay an okey and an opponent swaps for it, you pay 101."))
    return parts


def _charged_text(t: Translator, move: Move, points: int) -> str:
    if not points:
        return t("No opponent gets a penalty.")
    if isinstance(move, Take):
        return t("Opening with it gives an opponent a penalty of {points} or more.", points=points)
    return t("That gives an opponent a penalty of {points}.", points=points)


def _move_text(t: Translator, view: YuzbirView, move: Move) -> str:
    okey = view.table.okey
    match move:
        case Draw():
            return t("Draw from the stock.")
        case Take() if view.table.offered is not None:
            return t("Take {tile}.", tile=words.name(t, view.table.offered, okey))
        case Return():
            return t("Return the tile, which you cannot use, and draw.")
        case Discard(tile):
            return t("Discard {tile}.", tile=words.name(t, tile, okey))
    return f"{play_text(t, move, okey)}."


def _held_text(t: Translator, move: Move, held: int) -> str:
    if not held:
        return t("You can then finish the hand.")
    if isinstance(move, Draw):
        return t.plural(
            "Unless it helps, you end the turn with {n} tile.",
            "Unless it helps, you end the turn with {n} tiles.",
            held,
        )
    if isinstance(move, Discard):
        return t.plural("You end the turn with {n} tile.", "You end the turn with {n} tiles.", held)
    return t.plural("You can end the turn with {n} tile.", "You can end the turn with {n} tiles.", held)
