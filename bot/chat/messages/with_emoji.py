"""Screens are written with signs. This puts faces in their place, as a message leaves for Discord."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, Protocol

from bot.text.signs import FaceIds, face_for, typeset
from bot.text.words import SIGN, clip


class FaceSource(Protocol):
    def use(self) -> FaceIds: ...

    def doubt(self) -> None: ...


SOURCE: ContextVar[FaceSource | None] = ContextVar("faces", default=None)
"""Of the bot that the present task works for. One process can hold several."""


@contextmanager
def faces_from(source: FaceSource) -> Iterator[None]:
    """For the tasks that are started, and the contexts that are copied, meanwhile."""
    token = SOURCE.set(source)
    try:
        yield
    finally:
        SOURCE.reset(token)


def present_faces() -> FaceIds:
    return source.use() if (source := SOURCE.get()) else {}


def faced_text(text: str, ids: FaceIds, most: int) -> str:
    """A face takes some thirty characters. Faces, and then joiners, give way before any of the text does."""
    for faces in (ids, {}) if ids else (ids,):
        shown = typeset(text, faces)
        if len(shown.encode("utf-16-le", "surrogatepass")) // 2 < most:
            return shown
    return clip(text, most)


@lru_cache(maxsize=8192)
def _face_in(label: str) -> tuple[str | None, str]:
    """The face of the one tile that a label names, and the label to go beside it."""
    found = list(SIGN.finditer(label))
    if len(found) != 1:
        return None, label
    before, after = label[: found[0].start()], label[found[0].end() :]
    # In the middle of a sentence the sign stays, since it would leave a hole.
    if not before or not any(map(str.isalpha, after)):
        label = f"{before.rstrip(' :：')}{after}".strip()
    return face_for(found[0][0]), label


def faced_control(control: dict[str, Any], ids: FaceIds) -> dict[str, Any]:
    """A button or a choice that names one tile gets its face, which Discord puts before the label."""
    if not ids or "emoji" in control:
        return control
    if "options" in control:
        return {**control, "options": [faced_control(option, ids) for option in control["options"]]}
    name, label = _face_in(control.get("label", ""))
    if name is None or name not in ids:
        return control
    faced = {**control, "label": label, "emoji": {"id": str(ids[name]), "name": name}}
    if not label and "value" in control:
        faced["label"] = control["label"]  # A choice must have one.
    elif not label:
        del faced["label"]
    return faced
