"""How Okey 101 looks and is worded."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.chat.screens import yuzbir_controls
from bot.chat.screens.screen import Row
from bot.text import words
from bot.text.complaint import Refusal
from bot.text.games.wording import GameStyle, Preset, TableGroup
from bot.text.i18n import N_, Translator
from okey.errors import IllegalMove, Rule
from okey.game import Advice
from okey.moves import Discard, Draw, Move, Open, Return, Take
from okey.solver.grouping import Grouping
from okey.tiles import Tile, Tiles
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.opening import best_offer, best_opening
from okey.yuzbir.scoring import numbers_on
from okey.yuzbir.shed import best_play, can_play, can_use_discard
from okey.yuzbir.table import YuzbirTable, YuzbirView

if TYPE_CHECKING:
    from bot.chat.screens.scene import Scene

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


class YuzbirStyle(GameStyle[YuzbirTable]):
    title = N_("Okey 101")
    presets = _PRESETS
    tip = N_("Build runs and sets worth 101 to open, then get rid of your tiles. Draw one, then discard one.")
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

    def melds(self, tiles: Tiles, okey: Tile) -> Grouping:
        return most_valuable(tiles, okey)

    def groups(self, table: YuzbirTable) -> list[TableGroup]:
        return [
            TableGroup(
                number,
                group.owner,
                tuple(
                    (tile, group.stands_for(at) if tile == table.okey else ()) for at, tile in enumerate(group.tiles)
                ),
            )
            for number, group in enumerate(table.groups, 1)
        ]

    def prompt(self, t: Translator, view: YuzbirView) -> str:
        if view.must_draw and can_use_discard(view):
            return t("▶️ **Your turn: you can use the discard.** Take it, or draw.")
        if view.must_draw:
            return t("▶️ **Your turn: draw a tile.** You cannot use the discard.")
        if view.table.taken is not None:
            return t("▶️ **Put the taken tile on the table, or return it.**")
        return t("▶️ **Play what you can, then discard a tile.**") if can_play(view) else t("▶️ **Discard a tile.**")

    def status(self, t: Translator, view: YuzbirView) -> str:
        table = view.table
        if table.openings[view.seat]:
            return t("You have opened. Left on your rack: **{points}**", points=numbers_on(view.rack, table.okey))
        own = view if view.on_turn else replace(view, table=replace(table, taken=None))
        return t(
            "Your rack: **{points} of {needed}** · **{pairs} of {pairs_needed} pairs**",
            points=best_offer(own, pairs=False).worth,
            needed=table.needed(pairs=False),
            pairs=best_offer(own, pairs=True).worth,
            pairs_needed=table.needed(pairs=True),
        )

    def controls(self, scene: "Scene", view: YuzbirView, order: Tiles) -> list[Row]:
        return yuzbir_controls.controls(scene, view, order)

    def discard_note(self, t: Translator, view: YuzbirView, tile: Tile) -> str:
        return t("costs 101") if len(view.rack) > 1 and view.table.is_penalised(tile) else ""

    def plan(self, view: YuzbirView, name: str) -> Sequence[Move]:
        if view.must_draw:
            raise IllegalMove(Rule.DRAW_FIRST)
        opened = view.table.openings[view.seat] is not None
        if name in ("open", "pairs"):
            if opened:
                raise IllegalMove(Rule.ALREADY_OPEN)
            opening = best_opening(view, pairs=name == "pairs") or best_opening(view, pairs=True)
            if opening is None:
                worth, needed = best_offer(view, pairs=False).worth, view.table.needed(pairs=False)
                raise IllegalMove(Rule.OPENING_TOO_LOW, worth=worth, needed=needed)
            return [opening]
        if name == "all" and not opened:
            raise IllegalMove(Rule.OPEN_FIRST)
        play = best_play(view)
        if name == "declare":
            if play is None or len(play.left) > 1:
                raise Refusal(N_("You cannot finish yet: all your tiles but one must go on the table."))
            return [*play.moves, Discard(play.left[0])]
        if play is None or not play.moves:
            raise Refusal(N_("Nothing on your rack can go on the table now."))
        return play.moves

    def warning(self, t: Translator, view: YuzbirView, move: Move) -> str | None:
        if not isinstance(move, Discard) or len(view.rack) == 1:
            return None
        if move.tile == view.table.okey:
            return t("Discarding an okey costs you 101. Discard it?")
        if view.table.is_penalised(move.tile):
            return t("That tile fits a group on the table, so discarding it costs you 101. Discard it?")
        play = best_play(view)
        return t("You could finish this hand now. Discard and play on?") if play and len(play.left) == 1 else None

    def advise(self, t: Translator, view: YuzbirView, advice: Advice) -> str:
        okey, move = view.table.okey, advice.move
        helping = t.plural("{n} unseen tile helps.", "{n} unseen tiles help.", advice.copies)
        loose = t.plural("That leaves {n} loose tile.", "That leaves {n} loose tiles.", advice.distance)
        match move:
            case Draw():
                return f"{t('Draw from the stock.')} {helping}"
            case Take() if view.table.offered is not None:
                what = t("Take {tile}.", tile=words.name(t, view.table.offered, okey))
                return f"{what} {t('It must go on the table at once.')}"
            case Return():
                return t("Return the tile, which you cannot use, and draw.")
            case Discard(tile):
                what = t("Discard {tile}.", tile=words.name(t, tile, okey))
                if len(view.rack) == 1:
                    return f"{what} {t('That finishes the hand.')}"
                return f"{what} {t('That costs 101.') if view.table.is_penalised(tile) else loose} {helping}"
        why = (
            t("Never opening would cost 202.")
            if isinstance(move, Open)
            else t("Tiles on the table do not count against you.")
        )
        return f"{yuzbir_controls.play_text(t, move, okey)}. {why}"

    def explain_finish(self, t: Translator, table: YuzbirTable) -> str | None:
        doublings = [t(_DOUBLINGS[name]) for name in table.result.doublings] if table.result else []
        if doublings:
            return t(
                "Scores count {times} times, for {reasons}.", times=1 << len(doublings), reasons=t.all_of(doublings)
            )
        return t("Partners add their scores.") if table.rules.teams and table.scores else None

    def explain_score(self, t: Translator, table: YuzbirTable, seat: int) -> str | None:
        if not table.scores:
            return None
        score, for_discards = table.scores[seat], table.penalties[seat]
        told = [t(_SCORES[score.reason], sum=_product(score.base, score.multiplier))]
        if for_discards:
            told.append(t("penalty for discards: {points}", points=for_discards))
        if score.penalties > for_discards:
            told.append(t("penalty for okeys kept: {points}", points=score.penalties - for_discards))
        return " · ".join(told)

    def formula(self, table: YuzbirTable, seat: int) -> str:
        if not table.scores:
            return ""
        score = table.scores[seat]
        if score.penalties:
            return f"{_product(score.base, score.multiplier)} + {score.penalties}"
        return _product(score.base, score.multiplier) if score.multiplier > 1 or table.rules.teams else ""


def _product(base: int, multiplier: int) -> str:
    return f"{base} × {multiplier}" if multiplier > 1 else str(base)
