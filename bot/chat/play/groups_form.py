"""The form for typing groups. What was typed in vain is quoted in the answer, and kept nowhere else."""

import re
from collections.abc import Iterable, Iterator

import discord

from bot.chat.messages.screen import form
from bot.text import words
from bot.text.i18n import Translator

_LONGEST = 400
_QUOTE = re.compile(r"✏️ `([^`\n]+)`")


def quote(typed: str) -> str:
    line = words.one_line(typed.replace("`", "'").replace("\n", ", "))
    return f"✏️ `{line}`" if line else ""


def _texts(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        yield getattr(component, "content", "")
        yield from _texts(getattr(component, "children", ()))


def groups_form(t: Translator, id: str, under: discord.Message | None) -> discord.ui.Modal:
    """Filled in with what is quoted in the message whose button was pressed."""
    modal = form(t("Type groups…"), id, t("Groups, with commas between them"), "R7 R8 R9, K10 B10 okey", _LONGEST)
    if under and (quoted := _QUOTE.search("\n".join(_texts(under.components)))):
        for field in modal.walk_children():
            if isinstance(field, discord.ui.TextInput):
                field.default = quoted[1][:_LONGEST]
    return modal
