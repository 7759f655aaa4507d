"""The end of a hand or a match, in words. `names` are by the table's seats, ready to be shown."""

from collections.abc import Sequence

from bot.text import words
from bot.text.i18n import N_, Translator
from bot.text.league.feats import feat_lines
from bot.text.table.lobby import FRIENDLY
from okey.table.past import PastHand, Summary
from okey.table.state import Ending, Movement, TableState
from okey.table.terms import hands_of
from okey.table.views import PublicView

_REASONS: dict[Ending | None, str] = {
    "vote": N_("The players voted to end the match."),
    "deserted": N_("No person was left in the match: all had gone, dropped out, or been away too long."),
    "admin": N_("An admin or a moderator closed this table."),
    "time": N_("The round's time was up, so that hand was the last."),
    "overtime": N_("The round's time was up, so computer players finished the last hand."),
    "called off": N_("The tournament has ended, so this table has closed."),
    "quiet": N_("This lobby closed after 15 quiet minutes."),
    "empty": N_("Everyone left, so this lobby has closed."),
    "unreachable": N_("I could not write in this channel for too long, so the table has closed."),
}


def hand_of_match(view: PublicView) -> tuple[int, int] | None:
    """Which hand of how many, if their number is fixed. A void hand is played again under the same number."""
    state, hands = view.state, hands_of(view.state.rules)
    if not (state.match and view.hand and hands):
        return None
    is_counted = view.hand.result is not None and view.hand.result.kind != "void"
    return state.match.decided + (not is_counted), hands


def hand_headline(t: Translator, view: PublicView, names: Sequence[str]) -> str:
    assert view.hand and view.hand.result
    result, number = view.hand.result, view.state.hand
    if result.winner is not None:
        return t("### 🏆 {name} wins hand {number}", name=names[view.state.at_table(result.winner)], number=number)
    if result.kind == "void":
        return t("### Hand {number} is void: nobody won", number=number)
    return t("### Hand {number} ends: the stock ran out", number=number)


def league_text(t: Translator, state: TableState, summary: Summary, names: Sequence[str]) -> str | None:
    """Someone alone was told in the lobby that the match is a friendly."""
    people = [(at, player) for at, player in zip(summary.dealt, summary.counted, strict=True) if player is not None]
    if summary.league:
        moved = [f"{names[at]} {words.signed(summary.league[player])}" for at, player in people]
        return t("🏅 League: {points}", points=", ".join(moved))
    if len(people) < 2 and not state.is_duplicate:
        return None
    if state.friendly == "people" and any(state.seat(at).is_late for at, _ in people):
        return t("A friendly: it began with too few people, so no league points move.")
    return t(FRIENDLY[state.friendly or "people"])


def hand_notes(t: Translator, past: PastHand, names: Sequence[str]) -> list[str]:
    """What follows a hand's league points: the pairs that moved none, and new feats."""
    name = {player: names[at] for at, player in zip(past.summary.dealt, past.summary.counted, strict=True)}
    pairs = ", ".join(f"{name[one]} – {name[other]}" for one, other in past.summary.capped)
    capped = [t("These pairs have reached the day's limit, so no points moved between them: {pairs}", pairs=pairs)]
    return [*(capped if pairs else []), *feat_lines(t, past, names)]


def ending_reason(t: Translator, state: TableState) -> str | None:
    return t(_REASONS[state.ending]) if state.ending in _REASONS else None


def match_headline(t: Translator, state: TableState, names: Sequence[str]) -> str:
    assert state.match
    winners = [names[at] for at, place in enumerate(state.places()) if place == 1]
    leader_is_out = any(seat.kept and seat.kept.place == 1 for seat in state.seats)
    if leader_is_out or len(winners) == len(names) or state.ending == "admin" or not state.match.hands:
        return t("### The match is over")
    return t.plural(
        "### 👑 {names} wins the match", "### 👑 {names} win the match", len(winners), names=t.all_of(winners)
    )


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}?" if provisional else str(rating)


def movement_text(t: Translator, moved: Movement) -> str:
    if moved.place is None:
        return t("no league points")
    before = moved.place_before
    place = str(moved.place) if before in (None, moved.place) else f"{before} → {moved.place}"
    text = t("league {points} · league place {place}", points=words.signed(moved.points), place=place)
    if moved.rating is None or not moved.rated:
        return text
    rating = f"{rating_text(moved.rating, moved.provisional)} ({words.signed(moved.rating_change)})"
    return f"{text} · {t('rating {rating}', rating=rating)}"


def vote_text(t: Translator, state: TableState) -> str | None:
    if state.ending == "vote":
        return t("The players voted to end the match after this hand.")
    if not any(seat.votes_to_end for seat in state.seats):
        return None
    cast, needed = state.votes()
    return t("Votes to end the match: {cast} of {needed}", cast=cast, needed=needed) if cast else None
