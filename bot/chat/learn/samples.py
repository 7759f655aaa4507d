"""The screens of `/learn`, for `/okey-admin check`."""

from bot.chat.core.samples import PEOPLE, SampleData, Screens
from bot.chat.learn.drills import table_screen
from bot.chat.learn.menu_screen import menu_screen
from bot.chat.learn.position_screen import position_screen
from bot.hall.learn.attempts import Shown
from bot.hall.learn.drills import Deck
from data.learn.drills import DECK_SIZE
from okey.learn.drill import Drill, Origin
from okey.learn.lessons import LESSONS
from okey.learn.position import Reached, reach
from okey.learn.shown import as_table


def samples(data: SampleData) -> Screens:
    yield "lessons", menu_screen(data.t, LESSONS, Deck(DECK_SIZE, DECK_SIZE), has_web=True, may_forget=True)
    opening, last = LESSONS["lesson-opening"], LESSONS["lesson-run"]
    for name, lesson, made in (("lesson", opening, ()), ("passed lesson", last, (last.solution(last.start),))):
        reached = reach(lesson, made)
        rack = as_table(lesson, reached, PEOPLE[-1], 0, 1, 1)
        yield name, position_screen(data.scene(rack.public), Shown(lesson, rack, reached.solution))
    for slip in data.hand.slips[:1]:
        hand, origin, game = data.hand.states[slip.step], Origin(10**7, 11, slip.step), data.hand.past.record.game
        view = hand.view(hand.table.turn)
        drill = Drill(key=origin.key, game=game, start=view, is_guided=True, origin=origin, slip=slip)
        rack = as_table(drill, Reached(view, None, slip.better.move), PEOPLE[-1], 0, 1, 1)
        yield "missed drill", position_screen(data.scene(rack.public), Shown(drill, rack, slip.better.move))
    yield "drill's table", table_screen(data.scene(data.hand.turn.public), data.hand.turn.hand)
