"""The screens of `/learn`, for `/okey-admin check`."""

from bot.chat.core.samples import PEOPLE, SampleData, Screens
from bot.chat.learn.menu_screen import menu_screen
from bot.chat.learn.position_screen import position_screen
from bot.hall.learn.attempts import Shown
from okey.learn.lessons import LESSONS
from okey.learn.position import reach
from okey.learn.shown import as_table


def samples(data: SampleData) -> Screens:
    yield "lessons", menu_screen(data.t, LESSONS, has_web=True, may_forget=True)
    opening, last = LESSONS["lesson-opening"], LESSONS["lesson-run"]
    for name, lesson, made in (("lesson", opening, ()), ("passed lesson", last, (last.solution(last.start),))):
        reached = reach(lesson, made)
        rack = as_table(lesson, reached, PEOPLE[-1], 0, 1, 1)
        yield name, position_screen(data.scene(rack.public), Shown(lesson, rack, reached.solution))
