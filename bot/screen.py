"""A message as a plain value, and its translation into discord.py's arguments.

Controls are not discord.py items. Each carries all that it needs in its id, and `bot.controls` routes it by
that id alone, so it works after a restart, and is answered even if its message has changed since.
"""

import io
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import discord

from bot.words import clip

Component = dict[str, Any]
Row = Sequence[Component]

PRIMARY, PLAIN, GOOD, RISKY = 1, 2, 3, 4


def control_id(action: str, *arguments: object) -> str:
    return ":".join((action, *map(str, arguments)))


def button(label: str, id: str, style: int = PLAIN, emoji: str = "", enabled: bool = True) -> Component:
    component = {
        "type": 2,
        "style": style,
        "label": clip(label, 80),
        "custom_id": id,
        "disabled": not enabled,
    }
    return {**component, "emoji": {"name": emoji}} if emoji else component


def choice(label: str, value: object, note: str = "", chosen: bool = False) -> Component:
    option = {"label": clip(label, 100), "value": str(value), "default": chosen}
    return {**option, "description": clip(note, 100)} if note else option


def menu(prompt: str, id: str, choices: Sequence[Component], many: bool = False) -> Component:
    shown = list(choices[:25])
    limits = {"min_values": 1, "max_values": len(shown) if many else 1}
    return {"type": 3, "custom_id": id, "placeholder": clip(prompt, 150), "options": shown, **limits}


def channel_menu(prompt: str, id: str) -> Component:
    limits = {"min_values": 1, "max_values": 25, "channel_types": [0, 2, 5, 15]}
    return {"type": 8, "custom_id": id, "placeholder": clip(prompt, 150), **limits}


def in_rows(buttons: Sequence[Component]) -> list[Row]:
    return [buttons[at : at + 5] for at in range(0, len(buttons), 5)]


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt: str | None = None


class _Rows(discord.ui.View):
    def __init__(self, rows: Iterable[Row]) -> None:
        super().__init__(timeout=None)
        self._payload = [{"type": 1, "components": list(row)} for row in rows if row]
        self.stop()  # So that discord.py keeps no copy.

    def to_components(self) -> list[dict[str, Any]]:
        return self._payload


class Screen(NamedTuple):
    text: str
    rows: Sequence[Row] = ()
    file: Attachment | None = None

    def _arguments(self, files: str) -> dict[str, Any]:
        attached = []
        if self.file:
            alt = clip(self.file.alt, 1024) if self.file.alt else None
            attached.append(discord.File(io.BytesIO(self.file.content), self.file.name, description=alt))
        return {"content": clip(self.text, 2000), "view": _Rows(self.rows), files: attached}

    def to_send(self) -> dict[str, Any]:
        return self._arguments("files")

    def to_edit(self) -> dict[str, Any]:
        return self._arguments("attachments")


def form(title: str, id: str, label: str, example: str, most: int) -> discord.ui.Modal:
    """A form with one line to fill in."""
    modal = discord.ui.Modal(title=clip(title, 45), custom_id=id)
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text", placeholder=clip(example, 100), max_length=most
    )
    modal.add_item(discord.ui.Label(text=clip(label, 45), component=field))
    modal.stop()
    return modal
