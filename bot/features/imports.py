"""`/okey-admin import`."""

from bot.chat import imports
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts
from data.imports.imports import Imports, drop_offers


def register(parts: Parts) -> None:
    parts.hall.services.add(Imports(parts.store))
    parts.store.players.on_forget.append(drop_offers)
    add_controls(parts.chat, imports)
    parts.check_shows(imports)
