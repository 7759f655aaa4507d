"""How Okey 101 is worded."""

from dataclasses import replace

from bot.text import words
from bot.text.games.enough import enough_to_open
from bot.text.games.wording import Preset, Wording
from bot.text.i18n import N_, Translator
from bot.text.penalties import by_cause
from okey.game import Advice
from okey.moves import Add, Discard, Draw, GroupsMove, Move, Open, Return, Swap, Take
from okey.reasons import Measure
from okey.rules import Rules
from okey.seats import HandSeat
from okey.tiles import Tile
from okey.yuzbir.coach import avoids_feeding, brings
from okey.yuzbir.guarding import risk_after, safest_place
from okey.yuzbir.opening import best_offer
from okey.yuzbir.risks import may_feed, okey_risk
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.shed import best_play, can_play, can_use_discard
from okey.yuzbir.table import YuzbirTable, YuzbirView

_DOUBLINGS = {
    "okey": N_("finishing with the okey"),
    "pairs": N_("opening with pairs"),
    "elden": N_("opening and finishing at once (elden)"),
}
_SCORES = {
    "finished": N_("finished: {sum}"),
    "partner": N_("the finisher's partner: {sum}"),
    "closed": N_("did not open: {sum}"),
    "melds": N_("left on the rack: {sum}"),
    "pairs": N_("left on the rack, doubled for pairs: {sum}"),
}
_PRESETS = {
    "101": Preset(N_("Okey 101"), 30),
    "101_quick": Preset(N_("101 quick: one hand"), 6),
    "101_rising": Preset(N_("101 rising (katlamalı)"), 30),
    "101_partners": Preset(N_("101 partners (eşli)"), 30),
}
_HOUSE_LESSONS = {
    "feeding_penalty": N_(
        "**Feeding:** if the next player opens with your discard, you pay 10 times its number, or 20 times if they "
        "open with pairs."
    ),
    "okey_taken_penalty": N_("**A taken okey:** if an opponent swaps for an okey that you laid, you pay 101."),
}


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


class YuzbirWording(Wording[YuzbirTable]):
    title = N_("Okey 101")
    presets = _PRESETS
    tip = N_("Open with runs and sets worth 101 or more, then get rid of your tiles.")
    lesson = (
        N_("You hold 21 tiles. Put them on the table before the others do: a **low** score wins."),
        N_("- A **run** is three or more numbers in a row, in one colour. 12-13-1 does not count."),
        N_("- A **set** is three or four of one number, all in different colours."),
        N_("- The **okey** ⭐ is wild. It is the tile one higher than the indicator."),
        N_("- A **false joker** 🍀 is not wild: it counts as the okey's number and colour."),
        N_(
            "**Open** with melds whose numbers add up to 101, or with five pairs. Then you may lay more, add to "
            "anyone's melds, and swap a tile for an okey."
        ),
        N_(
            "**Your turn:** draw, play what you can, and discard. You may take the last discard only to use it at once."
        ),
        N_(
            "Finishing scores −101, and never opening 202. Otherwise your leftover numbers count. Discarding an "
            "okey, or a tile that fits the table, costs 101."
        ),
    )

    def prompt(self, t: Translator, view: YuzbirView) -> str:
        if view.must_draw and can_use_discard(view):
            return t("▶️ **Your turn: you can use the discard.** Take it, or draw.")
        if view.must_draw:
            return t("▶️ **Your turn: draw a tile.** You cannot use the discard.")
        if view.table.taken is not None and can_play(view):
            return t("▶️ **Put the taken tile on the table, or return it.**")
        if view.table.taken is not None:
            return t("▶️ **You cannot use the taken tile: return it.**")
        if can_play(view):
            return t("▶️ **Play what you can, then tap a tile to discard it.**")
        return t("▶️ **Tap a tile to discard it.**")

    def status(self, t: Translator, view: YuzbirView) -> str:
        caution = self.caution(t, view)
        return f"{_progress(t, view)}\n{words.small(caution)}" if caution else _progress(t, view)

    def caution(self, t: Translator, view: YuzbirView) -> str | None:
        told = []
        if may_feed(view):
            told.append(t("If the next player opens with your discard, you pay 10 times its number (20 for pairs)."))
        if view.table.rules.okey_taken_penalty and view.table.okey in view.rack:
            told.append(t("If you lay an okey and an opponent swaps for it, you pay 101."))
        return " ".join(told) or None

    def house_lessons(self, t: Translator, rules: Rules) -> list[str]:
        return [t(lesson) for name, lesson in _HOUSE_LESSONS.items() if name in rules.changes()]

    def discard_note(self, t: Translator, view: YuzbirView, tile: Tile) -> str:
        return t("costs 101") if len(view.rack) > 1 and view.table.is_penalised(tile) else ""

    def advise(self, t: Translator, view: YuzbirView, advice: Advice) -> str:
        return " ".join([self._outcome(t, view, advice), *_cafe_reasons(t, view, advice.move)])

    def _outcome(self, t: Translator, view: YuzbirView, advice: Advice) -> str:
        move, what = advice.move, _move_text(t, view, advice.move)
        helping = _helpers_text(t, advice.copies)
        loose = t.plural("That leaves {n} loose tile.", "That leaves {n} loose tiles.", advice.distance)
        match move:
            case Draw():
                return f"{what} {helping}"
            case Take() if advice.held is not None:
                return f"{what} {t('It must go on the table at once.')} {_held_text(t, move, advice.held)}"
            case Return():
                return what
            case Discard() if len(view.rack) == 1:
                return f"{what} {t('That finishes the hand.')}"
            case Discard(tile):
                return f"{what} {t('That costs 101.') if view.table.is_penalised(tile) else loose} {helping}"
            case Open():
                return f"{what} {t('Never opening would cost 202.')}"
        return f"{what} {t('Tiles on the table do not count against you.')}"

    def weigh(self, t: Translator, view: YuzbirView, advice: Advice, measure: Measure, figure: int) -> str:
        move = advice.move
        told = [_move_text(t, view, move)]
        if isinstance(move, Discard) and view.table.is_penalised(move.tile):
            told.append(t("That costs 101."))
        match measure:
            case Measure.PENALTY if not figure:
                told.append(t("That costs nothing."))
            case Measure.HELD:
                told.append(_held_text(t, move, figure))
            case Measure.HELPERS:
                told.append(_helpers_text(t, figure))
            case Measure.MELDS:
                told.append(t("Your melds are then worth {points}.", points=figure))
            case Measure.PAIRS:
                told.append(t.plural("You then hold {n} pair.", "You then hold {n} pairs.", figure))
            case Measure.LEFT:
                told.append(t("Points left on your rack: {points}.", points=figure))
            case Measure.FEEDING:
                told.append(t("The penalty for feeding an opening with it averages about {points}.", points=figure))
            case Measure.EXPOSURE:
                told.append(t("The penalty for your okeys being taken then averages about {points}.", points=figure))
            case Measure.CHARGED:
                told.append(_charged_text(t, move, figure))
        return " ".join(told)

    def explain_finish(self, t: Translator, table: YuzbirTable) -> str | None:
        doublings = [t(_DOUBLINGS[name]) for name in table.result.doublings] if table.result else []
        if doublings:
            return t(
                "Scores count {times} times, for {reasons}.", times=1 << len(doublings), reasons=t.all_of(doublings)
            )
        return t("Partners add their scores.") if table.rules.teams and table.scores else None

    def explain_score(self, t: Translator, table: YuzbirTable, seat: HandSeat) -> str | None:
        if not table.scores:
            return None
        score, charged = table.scores[seat], table.penalties[seat]
        told = [t(_SCORES[score.reason], sum=_product(score.base, score.multiplier))]
        told += by_cause(t, table, seat)
        if score.penalties > charged:
            told.append(t("penalty for okeys kept: {points}", points=score.penalties - charged))
        return " · ".join(told)

    def formula(self, table: YuzbirTable, seat: HandSeat) -> str:
        if not table.scores:
            return ""
        score = table.scores[seat]
        if score.penalties:
            return f"{_product(score.base, score.multiplier)} + {score.penalties}"
        return _product(score.base, score.multiplier) if score.multiplier > 1 or table.rules.teams else ""


def _progress(t: Translator, view: YuzbirView) -> str:
    table = view.table
    if table.openings[view.seat]:
        return t("Opened. Points left: **{points}**", points=numbers_on(view.rack, table.okey))
    points, pairs = _towards_opening(view, pairs=False), _towards_opening(view, pairs=True)
    return enough_to_open(t, table, points, pairs) or t(
        "To open: **{points} of {needed}** · **{pairs} of {pairs_needed} pairs**",
        points=points,
        needed=table.needed(pairs=False),
        pairs=pairs,
        pairs_needed=table.needed(pairs=True),
    )


def _cafe_reasons(t: Translator, view: YuzbirView, move: Move) -> list[str]:
    """What the two café penalties have to do with the coach's move."""
    table, told = view.table, []
    if charged := brings(view, move):
        told.append(_charged_text(t, move, charged))
    if isinstance(move, Discard) and avoids_feeding(view, move.tile):
        told.append(t("This tile is safer: if the next player opens with your discard, you get a penalty."))
    if not table.rules.okey_taken_penalty or isinstance(move, Draw | Take | Return) or len(view.rack) == 1:
        return told
    if isinstance(move, Discard):
        if table.openings[view.seat] and table.okey in view.rack and safest_place(view):
            told.append(t("Keep the okey for now: on the table, an opponent could swap for it, and you would pay 101."))
    elif risk_after(view, move) > okey_risk(view) and not ((play := best_play(view)) and play.finishes):
        told.append(t("If you lay an okey and an opponent swaps for it, you pay 101."))
    return told


def _charged_text(t: Translator, move: Move, points: int) -> str:
    if not points:
        return t("No opponent gets a penalty.")
    if isinstance(move, Take):
        return t("Opening with it gives an opponent a penalty of {points} or more.", points=points)
    return t("That gives an opponent a penalty of {points}.", points=points)


def _towards_opening(view: YuzbirView, pairs: bool) -> int:
    """An opening must use a taken tile. If none can, the rack is worth no less for holding it."""
    table = view.table
    if view.on_turn and table.taken is not None and (worth := best_offer(view, pairs).worth) >= table.needed(pairs):
        return worth
    return best_offer(replace(view, table=replace(table, taken=None)), pairs).worth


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


def _helpers_text(t: Translator, copies: int) -> str:
    return t.plural("{n} unseen tile helps.", "{n} unseen tiles help.", copies)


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


def _product(base: int, multiplier: int) -> str:
    return f"{base} × {multiplier}" if multiplier > 1 else str(base)
