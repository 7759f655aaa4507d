"""How classic Okey is worded."""

from bot.text import words
from bot.text.games import banko
from bot.text.games.wording import Preset, Wording, helpers_text
from bot.text.i18n import N_, Translator
from okey.classic.finish import ORDINARY_LOSS
from okey.classic.hand import ClassicTable, ClassicView
from okey.classic.plans import finish_on_offer
from okey.classic.rules import ClassicRules
from okey.game import Advice
from okey.moves import Declare, Discard, Draw, Move, Pass, Show, Take
from okey.reasons import Measure
from okey.rules import Rules
from okey.seats import HandSeat

_DOUBLINGS = {
    "okey": N_("finishing with the okey"),
    "pairs": N_("seven pairs"),
    "red_black": N_("a red or black indicator"),
    "one_colour": N_("a rack of one colour"),
}
_PRESETS = {
    "classic": Preset(N_("Classic Okey"), 60),
    "short": Preset(N_("Short: 10 points each"), 30),
    "quick": Preset(N_("Quick: one hand"), 5),
    "no_pairs": Preset(N_("Düz Okey: no pairs"), 60),
    "cafe": Preset(N_("Café: first out ends it, with gösterge"), 40),
    "colours": Preset(N_("Colours (renkli): café with doublings"), 30),
    "partners": Preset(N_("Partners (eşli): café, two against two"), 50),
    "banko": Preset(N_("Banko (cezalı): ungrouped tiles cost"), 25),
}
_LESSON = (
    N_("You hold 14 tiles. Be the first to get them **all** into groups."),
    N_("- A **run** is three or more numbers in a row, in one colour. 12-13-1 counts."),
    N_("- A **set** is three or four of one number, all in different colours."),
    N_("- Or collect **seven pairs** of identical tiles."),
    N_("- The **okey** ⭐ is wild. It is the tile one higher than the indicator."),
    N_("- A **false joker** 🍀 is not wild: it counts as the okey's number and colour."),
    N_("**Your turn:** press **Draw**, or **Take** the last discard. Then tap a tile to discard it."),
)
_SCORING = N_(
    "Your rack sorts itself, and **Declare** lights up when it wins. The others then lose 2 points each, or"
    " double for pairs or for finishing with the okey."
)


class ClassicWording(Wording[ClassicTable]):
    title = N_("Classic Okey")
    presets = _PRESETS

    def tip(self, t: Translator, rules: Rules) -> str:
        return t("Get all your tiles into runs (❤️4\u00a0❤️5\u00a0❤️6) or sets (❤️7\u00a0🔷7\u00a0🔳7).")

    def lesson(self, t: Translator, rules: Rules) -> list[str]:
        assert isinstance(rules, ClassicRules)
        return [*map(t, _LESSON), *map(t, banko.LESSON if rules.banko else [_SCORING])]

    def status(self, t: Translator, view: ClassicView) -> str | None:
        return banko.status(t, view) if view.table.rules.banko else None

    def prompt(self, t: Translator, view: ClassicView) -> str:
        if view.must_discard:
            return (
                t("🎉 **Your rack wins: press Declare!**")
                if finish_on_offer(view)
                else t("▶️ **Tap a tile to discard it.**")
            )
        if not view.table.stock:
            return t("▶️ **The stock is empty, and the last discard wins for you: take it, or pass.**")
        return t("▶️ **Your turn: draw a tile, or take the discard.**")

    def advise(self, t: Translator, view: ClassicView, advice: Advice) -> str:
        move, what = advice.move, _move_text(t, view, advice.move)
        if isinstance(move, Declare | Show | Pass):
            return what
        if advice.distance:
            cost = [] if advice.cost is None else [banko.cost_text(t, advice.cost)]
            return " ".join([what, _distance_text(t, advice), helpers_text(t, advice.copies), *cost])
        if not isinstance(move, Take) and view.table.okey in view.rack:
            return f"{what} {t('Your rack still wins, and one more tile could let you finish with the okey.')}"
        return f"{what} {_distance_text(t, advice)}"

    def weigh(self, t: Translator, view: ClassicView, advice: Advice, measure: Measure, figure: int) -> str:
        move, what = advice.move, _move_text(t, view, advice.move)
        if isinstance(move, Declare | Show | Pass):
            return what
        match measure:
            case Measure.WIN if not figure:
                return f"{what} {t('That passes up the win.')}"
            case Measure.SHOW:
                return f"{what} {t('That gives up gösterge.')}"
            case Measure.CHANCE:
                chance = t("Chance to draw a tile that helps, this turn or next: {percent}%.", percent=figure)
                return f"{what} {_distance_text(t, advice)} {chance}"
            case Measure.COST:
                return f"{what} {_distance_text(t, advice)} {banko.cost_text(t, figure)}"
            case Measure.HELPERS:
                return f"{what} {_distance_text(t, advice)} {helpers_text(t, advice.copies)}"
        return f"{what} {_distance_text(t, advice)}"

    def explain_finish(self, t: Translator, table: ClassicTable) -> str | None:
        if not table.result or table.result.winner is None:
            return None
        doublings = [t(_DOUBLINGS[name]) for name in table.result.doublings]
        if table.rules.banko:
            return banko.explain_finish(t, table, doublings)
        if not doublings:
            return t("An ordinary finish costs each opponent 2.")
        loss = ORDINARY_LOSS << len(doublings)
        return t(
            "Each opponent loses {loss}: the usual 2, doubled for {reasons}.", loss=loss, reasons=t.all_of(doublings)
        )

    def explain_score(self, t: Translator, table: ClassicTable, seat: HandSeat) -> str | None:
        if table.rules.banko:
            return banko.explain_score(t, table, seat)
        return t("1 of it for gösterge") if _paid_for_show(table, seat) else None

    def formula(self, table: ClassicTable, seat: HandSeat) -> str:
        if table.rules.banko:
            return banko.formula(table, seat)
        result, side, terms = table.result, table.rules.side, []
        if result and result.winner is not None and side(result.winner) != side(seat):
            terms.append(" × ".join([str(ORDINARY_LOSS), *"2" * len(result.doublings)]))
        formula = " + ".join(terms + ["1"] * _paid_for_show(table, seat))
        return formula if len(formula) > 1 else ""


def _move_text(t: Translator, view: ClassicView, move: Move) -> str:
    okey = view.table.okey
    match move:
        case Declare(tile):
            return t("Declare, with {tile} in the centre. Your rack wins.", tile=words.name(t, tile, okey))
        case Show() if view.table.rules.banko:
            return t("Show the indicator's twin. You then score {points}.", points=banko.show_score(view.table))
        case Show():
            return t("Show the indicator's twin. Each opponent then loses 1.")
        case Pass():
            return t("Pass. The hand is then void.")
        case Discard(tile):
            return t("Discard {tile}.", tile=words.name(t, tile, okey))
        case Take() if view.table.offered is not None:
            return t("Take {tile}.", tile=words.name(t, view.table.offered, okey))
    return t("Draw from the stock.")


def _distance_text(t: Translator, advice: Advice) -> str:
    if not advice.distance:
        return t("Your rack then wins.")
    if isinstance(advice.move, Draw):
        return t.plural("You are {n} tile from winning.", "You are {n} tiles from winning.", advice.distance)
    if isinstance(advice.move, Take):
        return t.plural(
            "After your best discard you are {n} tile from winning.",
            "After your best discard you are {n} tiles from winning.",
            advice.distance,
        )
    return t.plural("You are then {n} tile from winning.", "You are then {n} tiles from winning.", advice.distance)


def _paid_for_show(table: ClassicTable, seat: HandSeat) -> bool:
    side = table.rules.side
    return any(isinstance(event.move, Show) and side(event.seat) != side(seat) for event in table.events)
