"""Luck and skill: the review's card, a profile's figures, and the job that works them out."""

from functools import partial

from bot.chat import luck
from bot.chat.core.controls import add_controls
from bot.chat.luck.profile import luck_lines
from bot.chat.luck.sharing import post_at_table
from bot.features.parts import Parts
from bot.hall.learn.drills import Drills
from bot.hall.luck.backlog import Backlog
from bot.hall.luck.cards import LuckCards
from bot.hall.luck.splitter import Splitter


def register(parts: Parts) -> None:
    hall, store, clock = parts.hall, parts.store, parts.clock
    splitter, drills = Splitter(store, hall.search_pools), hall.services[Drills]
    backlog = Backlog(splitter, hall.scheduler, clock, hall.search_pools.has_workers)
    drills.on_looked_at = backlog.put_first
    hall.services.add(LuckCards(splitter, backlog, drills, store, clock, partial(post_at_table, parts.chat)))
    parts.chat.profile_parts.append(luck_lines)
    add_controls(parts.chat, luck)
    parts.check_shows(luck)
    parts.forget_me_erases("hand_luck", "shared_luck")
