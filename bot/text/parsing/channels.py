"""Reading a list of channels as people type it: by mention, link, id or name."""

import re
from collections.abc import Callable, Mapping, Sequence

from bot.text import words
from bot.text.i18n import N_
from bot.text.parsing.options import means_all
from bot.text.user_error import UserError

_MENTION = re.compile(r"<#([0-9]{1,19})>|https://\S*discord(?:app)?\.com/channels/[0-9]+/([0-9]{1,19})\S*")
_ID = re.compile("[0-9]{15,19}")
_MOST_TOLD = 10
_MOST_WORDS = 200
"""That are looked up as names. Each is tried with up to 19 of those that follow it."""


def _letters(name: str) -> str:
    """Servers often decorate a name, as in 🎲・okey."""
    return "".join(filter(str.isalnum, words.fold(name)))


LIKENESSES: tuple[Callable[[str], str], ...] = (str, words.fold, _letters)


_Index = list[tuple[Callable[[str], str], dict[str, list[int]]]]
"""For each group of names and each likeness, in the order in which they are tried: the ids by name."""


def _index(groups: Sequence[Mapping[int, str]]) -> _Index:
    index: _Index = []
    for names in groups:
        for form in LIKENESSES:
            ids: dict[str, list[int]] = {}
            for id, name in names.items():
                ids.setdefault(form(name), []).append(id)
            ids.pop("", None)
            index.append((form, ids))
    return index


def _named(message: str, index: _Index) -> int | None:
    for form, ids in index:
        if found := ids.get(form(message)):
            if len(found) > 1:
                rest = f" +{len(found) - _MOST_TOLD}" if len(found) > _MOST_TOLD else ""
                raise UserError(
                    N_(
                        "Several channels are called “{text}”, so nothing changed: {channels}. "
                        "Pick from the menu in `/okey-admin show`."
                    ),
                    text=words.escape(message, 40),
                    channels=" ".join(f"<#{id}>" for id in found[:_MOST_TOLD]) + rest,
                )
            return found[0]
    return None


def _read_piece(piece: str, index: _Index) -> list[int]:
    """The name of a voice channel or a thread may hold spaces, so the longest name is tried first."""
    parts, ids = piece.split(), []
    while parts:
        for count in range(min(len(parts), 20), 0, -1):
            message = " ".join(parts[:count])
            if id := int(message) if _ID.fullmatch(message) else _named(message, index):
                break
        else:
            raise ValueError(piece)
        ids.append(id)
        parts = parts[count:]
    return ids


def read_channels(text: str, *groups: Mapping[int, str]) -> tuple[int, ...]:
    """Empty for all. A name is looked for in one group of names by id after another. Raises ValueError."""
    if means_all(text):
        return ()
    pieces = re.split("[,;#、，＃]", _MENTION.sub(lambda found: f",{found[1] or found[2]},", text.strip(" `\"'")))
    if sum(not _ID.fullmatch(word) for piece in pieces for word in piece.split()) > _MOST_WORDS:
        raise ValueError(text)
    index = _index(groups)
    if not (ids := [id for piece in pieces for id in _read_piece(piece, index)]):
        raise ValueError(text)
    return tuple(dict.fromkeys(ids))
