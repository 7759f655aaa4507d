"""Luck and skill, in words."""

from collections.abc import Sequence

from babel.numbers import format_decimal

from bot.text import words
from bot.text.i18n import N_, Translator
from okey.moves import Add, Discard, Draw, Lay, Open, Swap, Take, parse_move
from okey.table.luck import FEWEST_HANDS, Estimate, HandLuck, Moment, Period, Scoring, period
from okey.tiles import parse_tile

TITLE = N_("Luck and skill")
WITHHELD = N_("Your luck in this deal is told once everyone's time to play it is over.")
SHARE = N_("Share")
NOT_POSTED = N_("The card could not be posted in the channel.")


def _rounded(scoring: Scoring, points: float) -> float:
    """A classic hand is worth about two points, so it needs a decimal."""
    return round(points, 1 if scoring == "classic" else 0)


def _amount(t: Translator, scoring: Scoring, points: float) -> str:
    return format_decimal(abs(_rounded(scoring, points)), "0.0" if scoring == "classic" else "0", t.language)


def _points(t: Translator, scoring: Scoring, points: float) -> str:
    if scoring == "classic":
        return t("{amount} points", amount=_amount(t, scoring, points))
    return t.plural("{n} point", "{n} points", abs(round(points)))


def card_title(t: Translator, hands: int) -> str:
    return f"{t(TITLE)} · {t.plural('{n} hand', '{n} hands', hands)}"


def verdict(t: Translator, total: HandLuck, is_shared: bool = False) -> str:
    """A shared card speaks in its player's voice."""
    luck, errors = _rounded(total.scoring, total.luck), _rounded(total.scoring, total.errors)
    if luck > 0:
        tiles = N_("The tiles were worth {points} to me.") if is_shared else N_("The tiles were worth {points} to you.")
    elif luck < 0:
        tiles = N_("The tiles cost me {points}.") if is_shared else N_("The tiles cost you {points}.")
    else:
        tiles = N_("The tiles were about average.")
    if errors:
        choices = N_("My choices cost {amount}.") if is_shared else N_("Your choices cost {amount}.")
    else:
        choices = N_("My choices cost nothing.") if is_shared else N_("Your choices cost nothing.")
    of_tiles = t(tiles, points=_points(t, total.scoring, luck))
    return f"{of_tiles} {t(choices, amount=_amount(t, total.scoring, errors))}"


def _choice(t: Translator, moment: Moment) -> str | None:
    match parse_move(moment.what):
        case Discard(tile=tile):
            return t("discarding {tile}", tile=words.sign(tile, parse_tile(moment.okey)))
        case Draw():
            return t("drawing from the stock")
        case Take():
            return t("taking the discard")
        case Open():
            return t("the way or the moment of opening")
        case Lay() | Add() | Swap():
            return t("a play onto the table")
    return None


def details(t: Translator, total: HandLuck) -> list[str]:
    def told(moment: Moment, what: str | None) -> str:
        when = t("hand {hand}, turn {turn}", hand=moment.hand, turn=moment.turn)
        return " · ".join(filter(None, [what, when, _points(t, total.scoring, moment.points)]))

    found = []
    if (draw := total.luckiest) and _rounded(total.scoring, draw.points):
        tile = words.sign(parse_tile(draw.what), parse_tile(draw.okey))
        found.append(t("Luckiest draw: {what}", what=told(draw, tile)))
    if (choice := total.costliest) and _rounded(total.scoring, choice.points):
        found.append(t("Costliest choice: {what}", what=told(choice, _choice(t, choice))))
    if not total.is_unaided:
        found.append(t("Some moves came from a hint or from the computer."))
    return found


def _figure(t: Translator, scoring: Scoring, estimate: Estimate | None, is_signed: bool = False) -> str:
    """A mean over many hands is small, so it has one more decimal than a card."""
    if estimate is None:
        return "–"
    pattern = "0.00" if scoring == "classic" else "0.0"
    mean, margin = (format_decimal(abs(value), pattern, t.language) for value in (estimate.mean, estimate.margin))
    sign = ("−" if estimate.mean < 0 else "+") * is_signed
    return f"{sign}{mean}{words.NBSP}±{words.NBSP}{margin}"


def history_title(t: Translator, hands: Sequence[HandLuck]) -> str:
    return card_title(t, len(hands)) + (" · banko" if hands[0].scoring == "banko" else "")


def history_lines(t: Translator, hands: Sequence[HandLuck]) -> list[str]:
    """Of one scoring."""
    scoring, (_, _, luck, errors) = hands[0].scoring, period(hands)
    if luck is None:
        return [t("Figures come after {number} hands.", number=FEWEST_HANDS)]
    if abs(luck.mean) <= luck.margin:
        meaning = t("within what chance gives")
    else:
        meaning = t("luckier than most") if luck.mean > 0 else t("less lucky than most")
    tiles = t("Tiles: {figure} points a hand, {meaning}.", figure=_figure(t, scoring, luck, True), meaning=meaning)
    if errors is None:
        return [tiles, t("Choices: a figure comes after {number} hands without hints.", number=FEWEST_HANDS)]
    cost = t("Choices: they cost {figure} points a hand.", figure=_figure(t, scoring, errors))
    if errors.hands < len(hands):
        cost += " " + t("That is from the {number} hands played without help.", number=errors.hands)
    return [tiles, cost]


def period_words(t: Translator, scoring: Scoring, span: Period) -> tuple[str, str]:
    """Its name and its figures."""
    luck, errors = _figure(t, scoring, span.luck, True), _figure(t, scoring, span.errors)
    name = t("Hands {first}–{last}", first=span.first, last=span.last)
    return name, t("tiles {luck} · choices {errors}", luck=luck, errors=errors)


def interval_note(t: Translator) -> str:
    return t("± is the 95-percent interval, which narrows with more hands. For tiles, + is good luck.")
