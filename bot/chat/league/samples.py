"""The league's screens, for `/okey-admin check`."""

from collections import Counter

from bot.chat.core.samples import LONG_NAME, PEOPLE, SampleData, Screens
from bot.chat.league.linking import link_screen
from bot.chat.league.pairs_screen import pairs_screen
from bot.chat.league.standings_screen import feats_screen, podium_text, profile_screen, standings_screen
from bot.chat.messages.screen import Screen
from data.league.pairs import OneSided
from data.league.ratings import Rating
from data.league.scores import Scores
from data.league.standings import Profile, Rivalry, Standing
from okey.games import GAMES
from okey.table.feats import FEATS


def samples(data: SampleData) -> Screens:
    t, players, me = data.t, data.players, PEOPLE[-1]
    rows = [Standing(id, id, 100_000 - id, 9999, 999, 99, 99, 0, 999, 99, Rating()) for id in PEOPLE]
    yield "standings", standings_screen(t, players, rows, "101", 1, 1, 1, me, is_private=True)
    history = [(data.now - 86400 * days, 9999 - days**2) for days in range(90, 0, -1)]
    profile = Profile(rows[-1], 99, 9999, 999, [Rivalry(id, 999, 99, 99) for id in PEOPLE[:-1]], history, list(FEATS))
    scores = Scores(9999, 999_999, 9999, 999, Counter(dict.fromkeys(PEOPLE, -9999)))
    yield "profile", profile_screen(t, players, me, "101", profile, True, [LONG_NAME] * 9, scores)
    yield "link", link_screen(t, players[PEOPLE[0]], players[me])
    yield "feats", feats_screen(t, players, me, list(FEATS))
    yield "season's podium", Screen(podium_text(t, players, 1, dict.fromkeys(GAMES, rows)))
    pairs = [OneSided(id, me, 9999, 999, 99, list(range(1000, 1010))) for id in PEOPLE[:-1]]
    yield "pairs", pairs_screen(t, players, 1, dict.fromkeys(GAMES, pairs))
