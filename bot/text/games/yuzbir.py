"""How Okey 101 is worded."""

from dataclasses import replace

from bot.text import words
from bot.text.games import yuzbir_coach
from bot.text.games.enough import enough_to_open
from bot.text.games.penalties import by_cause
from bot.text.games.wording import Preset, Wording
from bot.text.i18n import N_, Translator
from okey.game import Advice
from okey.reasons import Measure
from okey.rules import Rules
from okey.seats import HandSeat
from okey.solver.grouping import count_pairs
from okey.tiles import Tile
from okey.yuzbir.opening import best_offer
from okey.yuzbir.risks import may_feed
from okey.yuzbir.rules import YuzbirRules
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.shed import can_play, can_use_discard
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
_LESSON = (
    N_("You hold 21 tiles. Put them on the table before the others do: a **low** score wins."),
    N_("- A **run** is three or more numbers in a row, in one colour. 12-13-1 does not count."),
    N_("- A **set** is three or four of one number, all in different colours."),
    N_("- The **okey** ⭐ is wild. It is the tile one higher than the indicator."),
    N_("- A **false joker** 🍀 is not wild: it counts as the okey's number and colour."),
    N_(
        "**Open** with melds whose numbers add up to {points}, or with five pairs. Then you may lay more, add to "
        "anyone's melds, and swap a tile for an okey."
    ),
    N_("**Your turn:** draw, play what you can, and discard. You may take the last discard only to use it at once."),
    N_(
        "Finishing scores −101, and never opening {unopened}. Otherwise your leftover numbers count. Discarding an "
        "okey, or a tile that fits the table, costs 101."
    ),
)
_HOUSE_LESSONS = {
    "feeding_penalty": N_(
        "**Feeding:** if the next player opens with your discard, you pay 10 times its number, or 20 times if they "
        "open with pairs."
    ),
    "okey_taken_penalty": N_("**A taken okey:** if an opponent swaps for an okey that you laid, you pay 101."),
    "wait_after_opening": N_("**Waiting:** in the turn in which you open, you cannot lay, add or swap."),
    "return_penalty": N_("**Returning:** if you take a discard and put it back, you pay 101."),
}


class YuzbirWording(Wording[YuzbirTable]):
    title = N_("Okey 101")
    presets = _PRESETS
    shows_scores = True

    def tip(self, t: Translator, rules: Rules) -> str:
        assert isinstance(rules, YuzbirRules)
        return t("Open with runs and sets worth {points} or more, then get rid of your tiles.", points=rules.opening)

    def lesson(self, t: Translator, rules: Rules) -> list[str]:
        assert isinstance(rules, YuzbirRules)
        told = [*_LESSON, *(lesson for name, lesson in _HOUSE_LESSONS.items() if name in rules.changes())]
        return [t(line, points=rules.opening, unopened=rules.unopened_score) for line in told]

    def prompt(self, t: Translator, view: YuzbirView) -> str:
        if view.must_draw and view.table.returned:
            return t("▶️ **You put the tile back. Now draw from the stock.**")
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
        if view.table.rules.return_penalty and view.on_turn and (view.must_draw or view.table.taken is not None):
            told.append(t("Returning a taken tile costs 101."))
        if view.table.rules.wait_after_opening and not view.table.openings[view.seat]:
            told.append(t("In the turn in which you open, you cannot lay, add or swap."))
        return " ".join(told) or None

    def discard_note(self, t: Translator, view: YuzbirView, tile: Tile) -> str:
        return t("costs 101") if len(view.rack) > 1 and view.table.is_penalised(tile) else ""

    def advise(self, t: Translator, view: YuzbirView, advice: Advice) -> str:
        return yuzbir_coach.advise(t, view, advice)

    def weigh(self, t: Translator, view: YuzbirView, advice: Advice, measure: Measure, figure: int) -> str:
        return yuzbir_coach.weigh(t, view, advice.move, measure, figure)

    def loss(self, t: Translator, regret: float) -> str | None:
        return t.plural("about {n} point lost", "about {n} points lost", round(regret))

    def explain_finish(self, t: Translator, table: YuzbirTable) -> str | None:
        doublings = [t(_DOUBLINGS[name]) for name in table.result.doublings] if table.result else []
        if (times := table.rules.multiplier(len(doublings))) > 1:
            return t("Scores count {times} times, for {reasons}.", times=times, reasons=t.all_of(doublings))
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
    points, pairs = towards_opening(view, pairs=False), towards_opening(view, pairs=True)
    return enough_to_open(t, table, points, pairs) or t(
        "To open: **{points} of {needed}** · **{pairs} of {pairs_needed} pairs**",
        points=points,
        needed=table.needed(pairs=False),
        pairs=pairs,
        pairs_needed=table.needed(pairs=True),
    )


def towards_opening(view: YuzbirView, pairs: bool) -> int:
    """An opening must use a taken tile. If none can, the rack is worth no less for holding it."""
    table = view.table
    if table.taken is None and pairs:
        return min(count_pairs(view.rack, table.okey), (len(view.rack) - 1) // 2)  # A tile is kept to discard.
    if table.taken is None:
        return best_offer(view, pairs).worth
    if view.on_turn and (worth := best_offer(view, pairs).worth) >= table.needed(pairs):
        return worth
    return best_offer(replace(view, table=replace(table, taken=None)), pairs).worth


def _product(base: int, multiplier: int) -> str:
    return f"{base} × {multiplier}" if multiplier > 1 else str(base)
