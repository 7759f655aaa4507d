"""Luck and skill, for `/okey-admin check`."""

from bot.chat.core.samples import PEOPLE, SampleData, Screens
from bot.chat.luck.profile import history_text
from bot.chat.luck.sharing import shared_screen
from bot.chat.messages.screen import Screen
from bot.hall.luck.cards import PROFILE_HANDS, Card
from okey.table.sample import SAMPLE_LUCK


def samples(data: SampleData) -> Screens:
    yield "luck card", shared_screen(data.t, data.players, Card(data.hand.past.state, PEOPLE[-1], 11, SAMPLE_LUCK))
    hands = [SAMPLE_LUCK._replace(is_unaided=at % 2 == 0) for at in range(PROFILE_HANDS)]
    yield "luck over time", Screen(history_text(data.t, [hands]))
