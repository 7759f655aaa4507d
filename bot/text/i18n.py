"""Translation. Every string that a player sees goes through a Translator."""

import gettext
import io
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"en": "English", "tr": "Türkçe", "de": "Deutsch", "nl": "Nederlands", "fr": "Français", "ja": "日本語"}


def N_(message: str) -> str:
    """Mark a string for the catalogues. It is translated later, when its reader is known."""
    return message


class Translator:
    def __init__(self, language: str) -> None:
        self.language = language
        self._catalogue = gettext.NullTranslations()
        if language != "en":
            compiled = io.BytesIO()
            with (files("bot.text") / "locales" / f"{language}.po").open("rb") as source:
                write_mo(compiled, read_po(source))
            self._catalogue = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))

    def __call__(self, message: str, /, **facts: object) -> str:
        return self._catalogue.gettext(message).format(**facts)

    def plural(self, one: str, many: str, n: int, /, **facts: object) -> str:
        return self._catalogue.ngettext(one, many, abs(n)).format(n=n, **facts)

    def either(self, items: Sequence[str]) -> str:
        return format_list(items, "or", self.language)

    def all_of(self, items: Sequence[str]) -> str:
        return format_list(items, "standard", self.language)


def language_of(*wishes: str) -> str:
    """The first of some languages or Discord locales that we speak, else English."""
    return next((code for wish in wishes if (code := wish[:2]) in LANGUAGES), "en")


translator = cache(Translator)
