"""Saying no to a person, in words that are translated once the reader is known."""

from bot.text.i18n import Translator


class UserError(Exception):
    """Nothing was changed. The message, marked with N_, says why and what to do."""

    def __init__(self, message: str, /, **facts: object) -> None:
        super().__init__(message)
        self.message = message
        self.facts = facts

    def text(self, t: Translator) -> str:
        return t(self.message, **self.facts)
