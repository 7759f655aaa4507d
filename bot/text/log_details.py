"""The detail of a note in the admins' log, which is stored in English names, in the reader's language."""

import re

from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.moderation import ban_length
from bot.text.options import OPTIONS, Option, preset_word
from data.admin_log import option_set_by
from okey.games import PRESETS

_ADJUSTMENT = re.compile(r"(\S+) \((\w+)\)")


def _value(option: Option, stored: str) -> object:
    if option.kind == "channels":
        return tuple(map(int, re.findall(r"\d+", stored)))
    if option.kind == "duration":
        return int(stored)
    return next((value for value in option.choices if option.typed(value) == stored), stored)


def log_detail(t: Translator, action: str, detail: str) -> str:
    key, stored = option_set_by(detail)
    if action == "set" and (option := OPTIONS.get(key)):
        return f"`{key}` → {option.word(t, _value(option, stored))}"
    if action == "preset" and detail in PRESETS:
        return preset_word(t, detail)
    if action == "adjust" and (found := _ADJUSTMENT.fullmatch(detail)) and found[2] in WORDINGS:
        return detail if t.language == "en" else f"{found[1]} ({t(WORDINGS[found[2]].title)})"
    if action == "ban":
        return ban_length(t, detail)
    return words.clip(detail, 130)
