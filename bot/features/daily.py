"""`/daily`."""

from bot.chat import daily
from bot.chat.core.controls import add_controls
from bot.chat.daily.results_writer import DailyResults
from bot.features.parts import Parts
from bot.hall.daily.daily import Daily
from bot.hall.daily.daily_101 import Daily101
from bot.hall.daily.days import Days
from bot.hall.runtime.downtime import Downtime
from bot.web.daily.handler_101 import ProblemMessageHandler
from bot.web.daily.message_handler import DailyMessageHandler
from bot.web.daily.pages import DailyPages
from bot.web.server.pages import PageKind


def register(parts: Parts) -> None:
    hall, store, clock = parts.hall, parts.store, parts.clock
    days = Days(store, clock, hall.search_pools, Downtime(store, hall.scheduler))
    racks = hall.services.add(Daily(days, store, clock, hall.search_pools, parts.background))
    problems = hall.services.add(Daily101(days, store, clock, hall.search_pools, parts.background))
    results = hall.services.add(DailyResults(days, racks, problems, parts.chat.channel, store, clock, hall.scheduler))
    if parts.web:
        rack_pages = DailyPages(lambda connection: DailyMessageHandler(connection, racks, store, results.share))
        problem_pages = DailyPages(lambda connection: ProblemMessageHandler(connection, problems, store, results.share))
        racks.on_change(rack_pages.changed)
        problems.on_change(problem_pages.changed)
        parts.web.pages.kinds |= {"daily": PageKind(rack_pages.open), "daily101": PageKind(problem_pages.open)}
    parts.on_stop.extend((racks.unsaved.save_now, problems.unsaved.save_now))
    add_controls(parts.chat, daily)
    parts.check_shows(daily)
    parts.cogs.append("cogs.daily")
    parts.forget_me_erases("daily_attempts", "daily_answers")
