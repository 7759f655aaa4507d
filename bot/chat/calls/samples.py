"""The messages that bring people to a table, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.calls.screens import call_screen, come_back_screen, ready_screen, solo_call_screen
from bot.chat.calls.settings import choice_menus
from bot.chat.core.samples import LONG_ID, PEOPLE, SampleData, Screens
from bot.chat.messages.screen import Screen
from okey.calls.limits import Choices


def samples(data: SampleData) -> Screens:
    t, full, mentions = data.t, data.hand.lobby.state, [f"<@{LONG_ID + id}>" for id in PEOPLE]
    state = replace(full, seats=full.seats[:1])
    yield "call for players", call_screen(t, state, mentions, is_direct=False)
    yield "ready check", ready_screen(t, state, mentions[:4], data.now)
    yield "come back", come_back_screen(t, state, mentions[:4])
    yield "match has begun", come_back_screen(t, replace(state, stage="playing"), mentions[:4])
    yield "call at a solo table", solo_call_screen(t, state)
    yield "settings of calls", Screen(t("Calls"), [[menu] for menu in choice_menus(t, Choices())])
