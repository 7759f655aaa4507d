"""Screens write tiles as text, such as ❤️5. Just before a message is sent, each is replaced by the bot's emoji.

Emoji do not show in alt text, placeholders, autocomplete or the page, which is why screens do not write them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, Protocol

from bot.text.signs import EmojiIds, face_for, typeset
from bot.text.words import SIGN, clip


class EmojiSource(Protocol):
    def use(self) -> EmojiIds: ...

    def confirm_reason(self) -> None: ...


SOURCE: ContextVar[EmojiSource | None] = ContextVar("tile_emoji", default=None)
"""Of the bot that the present task works for. One process can hold several."""


@contextmanager
def emoji_from(source: EmojiSource) -> Iterator[None]:
    """For the tasks that are started, and the contexts that are copied, meanwhile."""
    token = SOURCE.set(source)
    try:
        yield
    finally:
        SOURCE.reset(token)


def present_faces() -> EmojiIds:
    return source.use() if (source := SOURCE.get()) else {}


def text_with_emoji(text: str, ids: EmojiIds, most: int) -> str:
    """An emoji takes some thirty characters. To fit the limit, emoji are dropped first, then joiners, then text."""
    for faces in (ids, {}) if ids else (ids,):
        shown = typeset(text, faces)
        if len(shown.encode("utf-16-le", "surrogatepass")) // 2 < most:
            return shown
    return clip(text, most)


@lru_cache(maxsize=8192)
def _face_in(label: str) -> tuple[str | None, str]:
    """The emoji of the one tile that a label names, and the label to go beside it."""
    found = list(SIGN.finditer(label))
    if len(found) != 1:
        return None, label
    before, after = label[: found[0].start()], label[found[0].end() :]
    # In the middle of a sentence the sign stays, since it would leave a hole.
    if not before or not any(map(str.isalpha, after)):
        label = f"{before.rstrip(' :：')}{after}".strip()
    return face_for(found[0][0]), label


def control_with_emoji(control: dict[str, Any], ids: EmojiIds) -> dict[str, Any]:
    """A button or a choice that names one tile gets its emoji, which Discord puts before the label."""
    if not ids or "emoji" in control:
        return control
    if "options" in control:
        return {**control, "options": [control_with_emoji(option, ids) for option in control["options"]]}
    name, label = _face_in(control.get("label", ""))
    if name is None or name not in ids:
        return control
    with_emoji = {**control, "label": label, "emoji": {"id": str(ids[name]), "name": name}}
    if not label and "value" in control:
        with_emoji["label"] = control["label"]  # A choice must have one.
    elif not label:
        del with_emoji["label"]
    return with_emoji
