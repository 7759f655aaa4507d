"""The tiles' emoji in the demo. simcord keeps no uploaded image, so its preview is handed them beforehand."""

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.chat.pictures.emoji import draw_face
from bot.text.signs import FACE_NAMES


def furnish_faces(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Give the application its emoji, and return their images as a preview's `assets`."""
    ids = {name: env.backend.create_application_emoji(name).id for name in FACE_NAMES}
    return {f"{CDN_BASE}/emojis/{id}.png": (f"{name}.png", draw_face(name)) for name, id in ids.items()}
