"""The help of each game, for `/okey-admin check`."""

from bot.chat.core.samples import SampleData, Screens
from bot.chat.help.help import rules_screen
from bot.chat.help.help_screen import help_screen


def samples(data: SampleData) -> Screens:
    for hand in data.hands:
        state = hand.past.state
        yield f"help of {state.game_name}", help_screen(data.t, state.game_name, state.rules, pictures=True)
        yield f"rules of {state.game_name}", rules_screen(data.t, state.game_name, state.rules, data.settings, True)
