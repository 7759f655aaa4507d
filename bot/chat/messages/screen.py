"""A message as a plain value, and its translation into discord.py's arguments.

Controls are not discord.py items. Each carries all that it needs in its id, and `bot.controls` routes it by
that id alone, so it works after a restart, and is answered even if its message has changed since.

Messages use Components V2: four tile buttons fit a phone's row, so a rack needs up to nine rows, and an ordinary
message has five.
"""

import io
import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import discord

from bot.chat.messages.with_emoji import control_with_emoji, present_faces, text_with_emoji
from bot.text.i18n import Translator
from bot.text.words import clip

Component = dict[str, Any]
Row = Sequence[Component]

MENU_SIZE = 25
PRIMARY, PLAIN, GOOD, RISKY = 1, 2, 3, 4
_END_OF_LIST = re.compile(r"^(- .*)\n(?!- |\n)", re.MULTILINE)


def control_id(action: str, *arguments: object) -> str:
    return ":".join((action, *map(str, arguments)))


def button(label: str, id: str, style: int = PLAIN, emoji: str = "", enabled: bool = True) -> Component:
    component = {"type": 2, "style": style, "label": clip(label, 80), "custom_id": id, "disabled": not enabled}
    return {**component, "emoji": {"name": emoji}} if emoji else component


def link_button(label: str, url: str) -> Component:
    return {"type": 2, "style": 5, "label": clip(label, 80), "url": url}


def choice(label: str, value: object, note: str = "", chosen: bool = False) -> Component:
    option = {"label": clip(label, 100), "value": str(value), "default": chosen}
    return {**option, "description": clip(note, 100)} if note else option


def menu(prompt: str, id: str, choices: Sequence[Component], many: bool = False, least: int = 1) -> Component:
    assert len(choices) <= MENU_SIZE, "a menu that is cut short must say so"
    shown = list(choices)
    limits = {"min_values": least, "max_values": len(shown) if many else 1}
    # A client may remember a pick by the menu's number, so a menu that differs gets another.
    number = 100 + zlib.crc32(repr((id, shown)).encode()) // 4
    return {"type": 3, "id": number, "custom_id": id, "placeholder": clip(prompt, 150), "options": shown, **limits}


def channel_menu(prompt: str, id: str) -> Component:
    """Of the channels that can hold a table. Discord's API description has no type for a media channel."""
    limits = {"min_values": 1, "max_values": 25, "channel_types": [0, 2, 5, 10, 11, 12, 13, 15]}
    return {"type": 8, "custom_id": id, "placeholder": clip(prompt, 150), **limits}


def people_menu(prompt: str, id: str, most: int) -> Component:
    return {"type": 5, "custom_id": id, "placeholder": clip(prompt, 150), "min_values": 1, "max_values": most}


def in_rows(buttons: Sequence[Component]) -> list[Row]:
    """Four to a row: a fifth would wrap on a phone."""
    return [buttons[at : at + 4] for at in range(0, len(buttons), 4)]


def lines(*parts: str | None) -> str:
    """A blank line follows a list, or Markdown would make the next line part of its last item."""
    text = "\n".join(filter(None, parts))
    return _END_OF_LIST.sub("\\1\n\n", text) if "- " in text else text


class Attachment(NamedTuple):
    name: str
    content: bytes
    alt: str | None = None
    """A picture has it. A file without it is a download."""


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py would leave the buffer holding its own method, and so in memory until a collection."""
        vars(self.fp).pop("close", None)


class _Components(discord.ui.View):
    """Finished from the start, so discord.py keeps no copy, and needs nothing that a view's constructor makes."""

    timeout = None

    def __init__(self, components: list[Component], is_layout: bool) -> None:
        self._payload, self._uses_layout = components, is_layout

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False

    def to_components(self) -> list[Component]:
        return self._payload

    def has_components_v2(self) -> bool:
        return self._uses_layout


class Screen(NamedTuple):
    """Text, then a picture, then controls.

    It is laid out with Components V2, which allows the six rows that fifteen tiles need on a phone. A message
    cannot go back from that, so every edit uses it. Bare text, downloads and calls are ordinary messages.
    """

    text: str
    rows: Sequence[Row] = ()
    file: Attachment | None = None
    notifies: bool = False
    """A phone's notification quotes only an ordinary message."""
    picture_first: bool = False
    """So that the text is beside the controls."""

    def _arguments(self, files: str, is_layout: bool) -> dict[str, Any]:
        faces = present_faces()
        text = text_with_emoji(self.text, faces, 4000 if is_layout else 2000)
        components: list[Component] = [{"type": 10, "content": text}] if is_layout else []
        attached = []
        if self.file:
            name, alt = self.file.name, clip(self.file.alt, 1024) if self.file.alt else None
            attached.append(_Upload(io.BytesIO(self.file.content), name, description=alt))
            if is_layout:
                gallery = {"type": 12, "items": [{"media": {"url": f"attachment://{name}"}, "description": alt}]}
                components.insert(0 if self.picture_first else 1, gallery)
        rows = ([control_with_emoji(control, faces) for control in row] for row in self.rows if row)
        components += [{"type": 1, "components": row} for row in rows]
        content = None if is_layout else text
        return {"content": content, "view": _Components(components, is_layout), files: attached}

    @property
    def _is_download(self) -> bool:
        return self.file is not None and self.file.alt is None

    def to_send(self) -> dict[str, Any]:
        return self._arguments("files", bool(self.rows or self.file) and not (self.notifies or self._is_download))

    def to_edit(self) -> dict[str, Any]:
        return self._arguments("attachments", not self._is_download)


def form(title: str, id: str, label: str, example: str, most: int) -> discord.ui.Modal:
    """A form with one line to fill in."""
    modal = discord.ui.Modal(title=clip(title, 45), custom_id=id)
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text", placeholder=clip(example, 100), max_length=most
    )
    modal.add_item(discord.ui.Label(text=clip(label, 45), component=field))
    modal.stop()
    return modal


def form_answers(data: Any) -> dict[str, list[str]]:
    """From a submitted form, by field."""
    fields = (label["component"] for label in data["components"])
    return {
        field["custom_id"]: [field["value"] or ""] if "value" in field else field.get("values") or []
        for field in fields
    }


def pager(t: Translator, id: str, page: int, more: bool) -> list[Component]:
    """Buttons whose id is `id` with a page's number after it."""
    if not page and not more:
        return []
    return [
        button(t("Previous"), control_id(id, page - 1), enabled=page > 0),
        button(t("Next"), control_id(id, page + 1), enabled=more),
    ]
