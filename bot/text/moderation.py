"""What a moderator did, in words for the person to whom it was done."""

from bot.text import words
from bot.text.i18n import Translator
from data.admin_log import Note

NOTICES = ("kick", "ban", "unban")
"""The notes of the admins' log that their subject may read."""


def ban_ends(note: Note) -> float | None:
    """A ban's detail is its days, and is empty if it is for good."""
    return note.at + int(note.detail) * 86400 if note.detail else None


def ban_length(t: Translator, days: str) -> str:
    return t.plural("for {n} day", "for {n} days", int(days)) if days else t("for good")


def ban_term(t: Translator, until: float | None) -> str:
    return t("for good") if until is None else t("until {time}", time=f"<t:{round(until)}:f>")


def reason_text(t: Translator, reason: str) -> str:
    return t("Reason: {reason}", reason=words.escape(reason, 100)) if reason else t("No reason was given.")


def notice_text(t: Translator, note: Note, server_name: str) -> str:
    """It does not say which moderator: that is for the admins to see."""
    server = words.escape(server_name)
    if note.action == "unban":
        return t("A moderator of **{server}** has lifted your ban. You can play Okey there again.", server=server)
    if note.action == "cup remove":
        return t("A moderator of **{server}** has removed you from an Okey tournament there.", server=server)
    if note.action == "ban":
        term = ban_term(t, ban_ends(note))
        done = t("A moderator of **{server}** has banned you from Okey there {term}.", server=server, term=term)
    else:
        done = t("A moderator of **{server}** has put you out of Okey table {table}.", server=server, table=note.detail)
    return f"{done}\n{reason_text(t, note.reason)}"
