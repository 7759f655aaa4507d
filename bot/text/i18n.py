"""Translation. Every string that a player sees goes through a Translator."""

import gettext
import io
import locale
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import get_args

from babel import Locale, default_locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from data.settings.settings import Language

LANGUAGES = {code: str(Locale(code).display_name).capitalize() for code in get_args(Language) if code != "auto"}
"""Each language's name for itself."""
_MARKDOWN = re.compile(r"\*\*|`|^(### |- |▶️ )")


def N_(message: str) -> str:
    """Mark a string for the catalogues. It is translated later, when its reader is known."""
    return message


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with (files("bot.text") / "locales" / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


class Translator:
    def __init__(self, language: str) -> None:
        self.language, self._locale, self._catalogue = language, Locale(language), _catalogue(language)
        self.template = lru_cache(maxsize=4096)(self._template)

    def __call__(self, message: str, /, **facts: object) -> str:
        return self.template(message).format(**facts)

    def _template(self, message: str) -> str:
        return self._catalogue.gettext(message)

    def _plural_template(self, one: str, many: str, n: int) -> str:
        return self._catalogue.ngettext(one, many, abs(n))

    def plural(self, one: str, many: str, n: int, /, **facts: object) -> str:
        return self._plural_template(one, many, n).format(n=n, **facts)

    def either(self, items: Sequence[str]) -> str:
        return format_list(items, "or", self._locale)

    def all_of(self, items: Sequence[str]) -> str:
        return format_list(items, "standard", self._locale)


@lru_cache(maxsize=4096)
def _without_markdown(template: str) -> str:
    return _MARKDOWN.sub("", template)


class PlainTranslator(Translator):
    """Without Discord's Markdown. That goes before anything is filled in, so a name keeps its own asterisks."""

    def _template(self, message: str) -> str:
        return _without_markdown(super()._template(message))

    def _plural_template(self, one: str, many: str, n: int) -> str:
        return _without_markdown(super()._plural_template(one, many, n))


def language_of(*wanted: str) -> str:
    """The first of some languages or Discord locales that we speak, else English."""
    return next((code for name in wanted if (code := name[:2]) in LANGUAGES), "en")


translator = cache(Translator)
plain_translator = cache(PlainTranslator)


def system_language() -> str:
    """Windows has no variables for it, and names it in words, such as Turkish_Türkiye."""
    return language_of(default_locale("LC_MESSAGES") or locale.normalize((locale.getlocale()[0] or "").split("_")[0]))


def for_host(message: str, /, **facts: object) -> str:
    """For whoever runs the command, in their system's language."""
    return translator(system_language())(message, **facts)
