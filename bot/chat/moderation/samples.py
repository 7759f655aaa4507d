"""The admins' log, for `/okey-admin check`."""

from bot.chat.core.samples import PEOPLE, SampleData, Screens
from bot.chat.moderation.admin_log import log_screen
from data.admin_log import Note


def samples(data: SampleData) -> Screens:
    notes = [Note(data.now, PEOPLE[0], "kick", "99999", player, "*" * 100) for player in PEOPLE]
    yield "admins' log", log_screen(data.t, data.players, notes, 1)
