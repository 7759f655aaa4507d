"""Why a move was refused, and what to do."""

from typing import Any

from bot.text import words
from bot.text.i18n import N_, Translator
from okey.errors import IllegalMove, Rule
from okey.plans import Doubt
from okey.tiles import Tile, spell

REASONS = {
    Rule.HAND_OVER: N_("This hand is over. The next one is dealt in a moment."),
    Rule.NOT_IN_THIS_GAME: N_("This game has no such move. `/okey help` shows how it is played."),
    Rule.ALREADY_DRAWN: N_("You have already drawn. Discard a tile to end your turn."),
    Rule.STARTER_DOES_NOT_DRAW: N_("You start with an extra tile, so you do not draw. Discard a tile."),
    Rule.DRAW_FIRST: N_("Draw from the stock or take the discard first."),
    Rule.NOT_ON_RACK: N_("You do not hold {tile}, or not that many. Choose from your rack."),
    Rule.NOT_A_WIN: N_("That is not a win yet, and trying cost nothing.\nBest grouping: {groups}\nLeft over: {tiles}"),
    Rule.STOCK_EMPTY: N_("The stock is empty. Take the last discard and declare, or pass."),
    Rule.MUST_DECLARE: N_("You took the last discard, so you must declare."),
    Rule.NOTHING_TO_PASS: N_("You can pass only when the stock is empty. Draw or take, then discard."),
    Rule.SHOW_OFF: N_("Showing the indicator's twin is not part of this table's rules."),
    Rule.SHOW_TOO_LATE: N_("The indicator's twin can be shown only on your first turn, before any other move."),
    Rule.SHOW_NEEDS_TWIN: N_("You were not dealt the indicator's twin, so there is nothing to show."),
    Rule.NOT_A_GROUP: N_("{tiles} is not a run, a set or a pair. In 101, a 1 never follows 13."),
    Rule.ALREADY_OPEN: N_("You have already opened. Lay more groups, or add to those on the table."),
    Rule.OPEN_FIRST: N_("Open first: with melds worth 101, or with five pairs."),
    Rule.MIXED_OPENING: N_("Open with melds or with pairs, not with both."),
    Rule.OPENING_TOO_LOW: N_("Those melds are worth {worth}, and opening needs {needed}."),
    Rule.TOO_FEW_PAIRS: N_("Opening needs {needed} pairs, not {worth}."),
    Rule.PAIRS_ONLY: N_("You opened with pairs, so you can lay only pairs. You can still add to melds."),
    Rule.NO_PAIRS_YET: N_("Pairs can be laid only once someone has opened with pairs."),
    Rule.NO_SUCH_GROUP: N_("There is no group {group}. Use a number that the table shows."),
    Rule.DOES_NOT_FIT: N_("{tile} does not fit group {group}."),
    Rule.TWO_TILES_A_MELD: N_("You opened with pairs, so you can add at most two tiles to one meld in a turn."),
    Rule.NO_OKEY_FOR_TILE: N_("No okey in group {group} stands for {tile}."),
    Rule.KEEP_A_TILE: N_("Keep one tile to discard."),
    Rule.USE_TAKEN_TILE: N_("You took {tile}, so your next move must put it on the table. Or return it and draw."),
    Rule.NOTHING_TO_RETURN: N_("You hold no taken tile to return."),
    Rule.DRAW_AFTER_RETURN: N_("You returned that tile, so now you must draw."),
    Rule.CANNOT_FINISH: N_("You cannot finish yet: all your tiles but one must go on the table."),
    Rule.NOTHING_TO_PLAY: N_("Nothing on your rack can go on the table now."),
}
QUESTIONS = {
    Doubt.PASSES_UP_A_WIN: N_("The discard would win the hand for you. Pass it up?"),
    Doubt.RACK_WINS: N_("Your rack wins as it is. Discard and play on?"),
    Doubt.GIVES_AWAY_OKEY: N_("That is an okey: it is wild, and the next player can take it. Discard it?"),
    Doubt.OKEY_COSTS: N_("Discarding an okey costs you 101. Discard it?"),
    Doubt.TILE_COSTS: N_("That tile fits a group on the table, so discarding it costs you 101. Discard it?"),
    Doubt.COULD_FINISH: N_("You could finish this hand now. Discard and play on?"),
}


def explain(t: Translator, error: IllegalMove, okey: Tile | None) -> str:
    """Without the okey, tiles are given in notation, as a record has them."""

    def written(name: str, fact: Any) -> object:
        groups = {"groups": fact, "tiles": [fact], "tile": [[fact]]}.get(name)
        if groups is None:
            return fact
        return (" | ".join(map(spell, groups)) if okey is None else words.grouped(groups, okey)) or "–"

    return t(REASONS[error.rule], **{name: written(name, fact) for name, fact in error.facts.items()})
