"""The words for who hosts a table, who waits at it, and who is being voted out."""

from collections.abc import Callable, Sequence

from bot.text.i18n import N_, Translator
from bot.text.options import duration_text
from okey.table import voting_out
from okey.table.newcomers import Way
from okey.table.state import HURRIED_SECONDS, TableState

Naming = Callable[[int], str]
"""A player's name, ready to be shown."""

WAYS: dict[Way, str] = {
    "sit": N_("Join"),
    "back": N_("Take my seat back"),
    "computer": N_("Take a computer's seat"),
    "line": N_("Wait for the next match"),
    "ask": N_("Ask the host"),
}
BESIDE = N_("Another table, in a thread")
HOSTING = N_(
    "You are the host. If you lock the table, only you change its rules and start, and seats are by invitation."
)
HOSTING_LOCKED = N_("🔒 You have locked this table. Only those you invite may sit.")
LEAVING_ALONE = N_("You are the only person here, so leaving ends the match.")
VOTE_OUT = N_(
    "If all the others agree before this hand ends, a person is put out then. They keep the place that they have."
)
GUEST_LINK = N_(
    "Send this link to one person who has no Discord. It works once, before the match starts. "
    "With a guest, the match is a friendly."
)
_MOST_NAMED = 4


def _listed(t: Translator, players: Sequence[int], name: Naming) -> str:
    names, more = ", ".join(map(name, players[:_MOST_NAMED])), len(players) - _MOST_NAMED
    return t("{names} and {number} more", names=names, number=more) if more > 0 else names


def lock_text(t: Translator, state: TableState, name: Naming) -> str | None:
    if not state.locked or state.host is None:
        return None
    return t("🔒 Locked: {host} chooses the rules, invites people and starts.", host=name(state.host))


def pace_text(t: Translator, seconds: int) -> str:
    return f"{t('Time for a turn')}: **{duration_text(t, seconds)}**"


def vote_out_lines(t: Translator, state: TableState, name: Naming) -> list[str]:
    parts: list[str] = []
    if all(seat.votes_out is None and not seat.is_voted_out for seat in state.seats):
        return parts
    for at, seat in zip(state.all_seats, state.seats, strict=True):
        if seat.player is None or seat not in state.still_in():
            continue
        cast, needed = voting_out.tally(state, at)
        if seat.is_voted_out:
            text = N_("{name} is voted out, and goes when this hand ends. Until then, {seconds} seconds a turn.")
            parts.append(t(text, name=name(seat.player), seconds=HURRIED_SECONDS))
        elif cast:
            parts.append(
                t("Votes to put {name} out: {cast} of {needed}", name=name(seat.player), cast=cast, needed=needed)
            )
    return parts


def waiting_lines(t: Translator, state: TableState, name: Naming) -> list[str]:
    groups = (
        (N_("From the next hand: {names}"), state.heirs),
        (N_("In line: {names}"), state.line),
        (N_("Asking the host for a seat: {names}"), state.asking),
    )
    return [t(text, names=_listed(t, players, name)) for text, players in groups if players]


def own_wait(t: Translator, state: TableState, player: int) -> str | None:
    """What someone is waiting for at this table."""
    if player in state.heirs:
        return t("Your seat is kept for you. You play from the next hand.")
    if player in state.line:
        text = N_("You are number {place} in line. When a seat is free, I seat you and mention you in the channel.")
        return t(text, place=state.line.index(player) + 1)
    return (
        t("You have asked the host. I mention you in the channel if you are invited.")
        if player in state.asking
        else None
    )


def takeover_terms(t: Translator) -> str:
    return t("A computer's seat is yours from the next hand, with its score. That match does not move your rating.")
