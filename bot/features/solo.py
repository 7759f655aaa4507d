"""`/solo`."""

from bot.chat import solo
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts
from data.solo.forgetting import delete_own_tables


def register(parts: Parts) -> None:
    add_controls(parts.chat, solo)
    parts.check_shows(solo)
    parts.cogs.append("cogs.solo")
    parts.store.players.on_forget.append(delete_own_tables)
