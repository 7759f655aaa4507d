"""Telling a newcomer of the lessons, in their first lobby and never again."""

from contextlib import suppress

from bot.chat.core.request import Request
from bot.chat.messages.screen import GOOD, Screen, button, control_id
from bot.text.i18n import Translator
from bot.text.learn.lessons import LEARN, OFFER
from data.engine.errors import StorageFailed


def offer_screen(t: Translator) -> Screen:
    return Screen(t(OFFER), [[button(t(LEARN), control_id("learn"), GOOD, "🎓")]])


async def offer_lessons(request: Request) -> None:
    known = request.preferences
    if known.has_played or known.lessons or known.was_offered_lessons:
        return
    if await request.private(offer_screen(request.t)):
        with suppress(StorageFailed):  # They are seated, and their next lobby makes the offer again.
            await request.store.players.prefer(request.asker, was_offered_lessons=True)
