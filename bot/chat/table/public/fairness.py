"""The codes that prove the deals, and what they mean."""

import discord

from bot.chat.messages.screen import Component, Screen, button, control_id, form, lines
from bot.text import words
from bot.text.i18n import Translator
from okey.table import lobby
from okey.table.past import PastHand
from okey.table.state import TableState

FINGERPRINT = 24
"""Characters of the commitment that stay in public. With many fewer, a host could find two that begin alike."""


def fairness_button(t: Translator, state: TableState, *hand: int) -> Component:
    return button(t("Fairness"), control_id("fairness", state.id, *hand))


def fingerprint(t: Translator, state: TableState) -> str:
    return words.small(t("🔒 Seal: `{start}…`", start=state.commitment[:FINGERPRINT]))


def cut_form(t: Translator, state: TableState) -> discord.ui.Modal:
    example = t("It changes the shuffle, so nobody can have chosen the deals.")
    modal = form(t("Cut the tiles"), control_id("cut", state.id), t("Any word"), example, lobby.LONGEST_CUT)
    label = modal.children[0]
    assert isinstance(label, discord.ui.Label)
    label.description = t("Seal: {hash}", hash=state.commitment)
    return modal


def fairness_screen(t: Translator, state: TableState, past: PastHand | None) -> Screen:
    cuts = ", ".join(words.escape(cut) for cut in state.cuts)
    parts = [
        f"### {t('Fairness')}",
        t("The shuffles were locked when this table opened. This code, the commitment, is their seal:"),
        f"`{state.commitment}`",
        t("The channel shows how it begins, so you can see that everyone was given the same one."),
        t("A cut mixes a player's own word into the shuffles. If you cut, you know that nobody chose the deals."),
        t("Cuts: {words}", words=cuts) if cuts else t("Nobody has cut."),
    ]
    if past and past.record.proof:
        parts += [
            t(
                "Hand {number} was shuffled with this code, its link. It fits only that seal, and tells nothing of "
                "later hands:",
                number=past.number,
            ),
            f"`{past.record.proof.link}`",
        ]
    text = lines(
        *parts,
        t("After a hand, **Record** gives you a file, and the command that checks its deal against the seal."),
        words.small(t("This cannot stop whoever hosts the bot from looking at the racks.")),
    )
    return Screen(text)
