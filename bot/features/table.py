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
    parts.check_shows(lobby, play, history, help)
    parts.forget_me_erases("passes", "arrangements")
    parts.forget_me_keeps("players", "tables", "hands", why="nameless, as they are other people's matches too")
    parts.forget_me_keeps("guest_links", why="a guest has no account, and their name goes with their link")
    parts.forget_me_keeps("traces", why="a keyed hash, until a restriction ends")
