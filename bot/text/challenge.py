"""The words of a challenge and of the weekly, in chat and on the page."""

from collections.abc import Callable, Mapping, Sequence

from babel.numbers import format_decimal

from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from okey.challenge.scoring import Outcome, Placed, in_order
from okey.challenge.terms import COACH, Terms

Naming = Callable[[int], str]


def with_coach(t: Translator, name: Naming) -> Naming:
    return lambda player: t("The coach") if player == COACH else name(player)


def title(t: Translator, terms: Terms) -> str:
    kind = t("The weekly") if terms.kind == "weekly" else t("Challenge")
    return f"{kind} · {t(WORDINGS[terms.game_name].title)} · {t.plural('{n} deal', '{n} deals', terms.deals)}"


def outcome_text(t: Translator, outcome: Outcome) -> str:
    """With all that a tie is broken by."""
    distance, turn = outcome.near
    if outcome.has_won:
        how = t("finished on turn {turn}", turn=turn)
    elif turn == 0:
        how = t.plural("{n} tile away as dealt", "{n} tiles away as dealt", distance)
    else:
        how = t.plural("{n} tile away by turn {turn}", "{n} tiles away by turn {turn}", distance, turn=turn)
    return f"{words.signed(outcome.points)} · {how}"


def around(placed: Sequence[Placed], players: Sequence[int], most: int) -> list[Placed]:
    """The leaders, and these players wherever they stand."""
    return [row for at, row in enumerate(placed) if at < most or row.player in players]


def deal_lines(t: Translator, terms: Terms, outcomes: Mapping[int, Outcome], viewer: int, name: Naming) -> list[str]:
    placed = in_order(outcomes, terms.rules.gain)
    shown = around(placed, (viewer, COACH), 5)
    told = [f"{words.place(place)} {name(player)}: {outcome_text(t, outcomes[player])}" for place, player, _ in shown]
    return [*told, *filter(None, [words.and_more(t, len(placed) - len(shown))])]


def score_text(t: Translator, terms: Terms, score: float) -> str:
    return t("{percent}%", percent=number(t, score)) if terms.kind == "weekly" else str(round(score))


def number(t: Translator, value: float) -> str:
    return str(format_decimal(value, "0.0", locale=t.language))


def standing_lines(t: Translator, terms: Terms, placed: Sequence[Placed], viewer: int, name: Naming) -> list[str]:
    shown = around(placed, (viewer, COACH), 10)
    told = [f"{words.place(place)} {name(player)}: {score_text(t, terms, score)}" for place, player, score in shown]
    return [*told, *filter(None, [words.and_more(t, len(placed) - len(shown))])]


def order_note(t: Translator, terms: Terms) -> str:
    best = t("Low points are best.") if terms.rules.gain < 0 else t("High points are best.")
    return f"{best} {t('A tie goes to whoever came nearer to finishing, and then to whoever got there sooner.')}"
