"""Tables: `/okey`, with their lobbies, their play and their past hands."""

from bot.chat import graphical, help, history, lobby, play, privacy
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts


def register(parts: Parts) -> None:
    parts.cogs += ["cogs.table", "cogs.turn"]
    add_controls(parts.chat, lobby)
    add_controls(parts.chat, play)
    add_controls(parts.chat, history)
    add_controls(parts.chat, graphical)
    add_controls(parts.chat, help)
    add_controls(parts.chat, privacy)
