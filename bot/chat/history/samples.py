"""Past matches and reviews, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.core.samples import SampleData, Screens
from bot.chat.history.history_screen import HANDS_PAGE, MATCHES_PAGE, hands_screen, matches_screen
from bot.chat.history.review_screen import overview_screen, step_screen
from bot.hall.learn.drills import Deck
from bot.hall.luck.cards import Card
from data.league.standings import Earned
from okey.table.sample import SAMPLE_LUCK


def samples(data: SampleData) -> Screens:
    t, hand, past = data.t, data.hand, data.hand.past
    matches = [replace(past.state, id=id) for id in range(MATCHES_PAGE + 1)]
    earned = Earned(past.summary.league, {1, 2}, {1})
    yield "matches", matches_screen(t, data.players, matches, {state.id: earned for state in matches}, 1)
    yield "hands", hands_screen(t, data.players, past.state, [past.summary] * 3 * HANDS_PAGE, earned, 1)
    scene = data.scene(past.view(hand.states[-1].table))
    card = Card(past.state, 1, 11, SAMPLE_LUCK, True, Deck(100, 100))
    yield "review", overview_screen(scene, hand.states, hand.story, hand.slips, card)
    yield "review's step", step_screen(scene, hand.states, len(hand.states) - 1)
