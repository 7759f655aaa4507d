"""`/learn`."""

from bot.chat import learn
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts
from bot.hall.learn.attempts import Attempts
from bot.hall.learn.drills import Drills
from bot.hall.learn.lessons import Lessons
from bot.web.learn.pages import LearnPages
from bot.web.server.pages import PageKind
from okey.learn import drill, lessons


def register(parts: Parts) -> None:
    hall, store = parts.hall, parts.store
    attempts = hall.services.add(Attempts(store, parts.clock, hall.search_pools))
    attempts.sources[lessons.KIND] = course = hall.services.add(Lessons(hall, store))
    attempts.sources[drill.KIND] = hall.services.add(Drills(store, parts.clock, hall.search_pools))
    if parts.web:
        pages = LearnPages(attempts, course, parts.web.tables, hall, store)
        parts.web.pages.kinds |= {"learn": PageKind(pages.open), "coached": PageKind(pages.open_coached)}
    add_controls(parts.chat, learn)
    parts.check_shows(learn)
    parts.forget_me_erases("drills")
    parts.cogs.append("cogs.learn")
