"""A solo table's rack, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.core.samples import SampleData, Screens
from bot.chat.table.rack.rack import rack_screen
from data.players import Preferences
from okey.layout import lay_out
from okey.table.state import Solo


def samples(data: SampleData) -> Screens:
    view = data.hand.turn
    state = replace(view.public.state, solo=Solo())
    scene, layout = data.scene(view.public._replace(state=state)), lay_out(state.game_name, view.hand, "melds")
    yield "solo rack", rack_screen(scene, view.hand, layout, Preferences(), None, view.best)
