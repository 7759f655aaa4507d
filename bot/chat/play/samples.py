"""A table's public screens and its racks, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.core.samples import LONG_ID, SampleData, Screens
from bot.chat.play.talk import talk_screen
from bot.chat.table.public.closing import closing_screen
from bot.chat.table.public.fairness import fairness_screen
from bot.chat.table.public.result import result_screen
from bot.chat.table.public.sheet import SHEET_PAGE, sheet_screen
from bot.chat.table.public.table import call_screen, table_screen
from bot.chat.table.rack.rack import rack_screen
from data.players import Preferences
from okey.layout import lay_out


def samples(data: SampleData) -> Screens:
    for hand in data.hands:
        game, view, past = hand.past.state.game_name, hand.turn, hand.past
        for pictures in (True, False) if hand is data.hand else (True,):
            name, scene = game if pictures else f"{game} in text", data.scene(view.public, pictures)
            layout = lay_out(game, view.hand, "melds")
            yield f"table of {name}", table_screen(scene)
            yield f"rack of {name}", rack_screen(scene, view.hand, layout, Preferences(), None, view.best)
            yield f"result of {name}", result_screen(data.scene(past.view(hand.states[-1].table), pictures), past)
    past, scene = data.hand.past, data.scene(data.hand.turn.public)
    yield "call", call_screen(scene, LONG_ID, reminder=True)
    yield "score sheet", sheet_screen(data.t, past.state, scene.names, [past.summary] * 3 * SHEET_PAGE, 1)
    yield "fairness", fairness_screen(data.t, past.state, past)
    yield "closing", closing_screen(data.scene(replace(past.state, stage="closed", ending="finished")))
    yield "table talk", talk_screen(scene, data.hand.turn.seat, past.state.people, None)
