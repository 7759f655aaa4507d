"""`/daily`."""

from bot.chat import daily
from bot.chat.core.controls import add_controls
from bot.chat.daily.results_writer import DailyResults
from bot.features.parts import Parts
from bot.hall.daily.daily import Daily
from bot.hall.runtime.downtime import Downtime
from bot.web.daily.pages import DailyPages
from bot.web.server.pages import PageKind


def register(parts: Parts) -> None:
    hall, store, clock = parts.hall, parts.store, parts.clock
    racks = hall.services.add(Daily(store, clock, hall.search_pools, parts.background, Downtime(store, hall.scheduler)))
    results = hall.services.add(DailyResults(racks, parts.chat.channel, store, clock, hall.scheduler))
    if parts.web:
        parts.web.pages.kinds["daily"] = PageKind(DailyPages(racks, store, results.share).open)
    parts.on_stop.append(racks.save_now)
    add_controls(parts.chat, daily)
    parts.check_shows(daily)
    parts.cogs.append("cogs.daily")
    parts.forget_me_erases("daily_attempts")
