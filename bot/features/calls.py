"""`/calls`, and **Call for players**."""

from bot.chat import calls as chat_calls
from bot.chat.calls.writer import CallWriters
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts
from bot.hall.calls.calls import Calls
from bot.hall.calls.offers import Offers
from bot.web.calls.call_back import CallBacks


def register(parts: Parts) -> None:
    hall, chat, store, clock = parts.hall, parts.chat, parts.store, parts.clock
    calls = hall.services.add(Calls(hall, store, clock))
    offers = hall.services.add(Offers(hall, calls, chat.threads.free_place, store, clock))
    parts.on_load += [offers.load, CallWriters(parts.client, chat).load]
    if parts.web:
        CallBacks(hall, parts.web.tables)
    add_controls(chat, chat_calls)
    parts.check_shows(chat_calls)
    parts.cogs.append("cogs.calls")
    parts.forget_me_erases("call_settings", "call_offers", "call_messages")
