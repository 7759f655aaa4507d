"""The screens of challenges and weeklies, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.challenge.compare import compare_screen
from bot.chat.challenge.screens import offer_screen, progress_screen, result_screen, seal_screen
from bot.chat.core.samples import LONG_ID, PEOPLE, SampleData, Screens
from bot.hall.challenge.results import Board
from data.challenge.challenges import Challenge
from okey.challenge.lines import Turn
from okey.challenge.scoring import Outcome, ranked
from okey.challenge.terms import COACH, MOST_DEALS, MOST_ENTRANTS, Terms
from okey.nearness import Nearness


def samples(data: SampleData) -> Screens:
    t, players, state, entrants = data.t, data.players, data.hand.past.state, PEOPLE[:MOST_ENTRANTS]
    terms = Terms(
        kind="open",
        game_name=state.game_name,
        options=state.options,
        deals=MOST_DEALS,
        locale=t.language,
        creator=entrants[0],
        commitments=(state.commitment,) * MOST_DEALS,
    )
    challenge = Challenge(0, LONG_ID, None, terms, data.now, is_over=False)
    outcomes = {id: Outcome(200 + id, Nearness(9, 9), has_won=False) for id in (COACH, *entrants)}
    deals, standings = dict.fromkeys(range(1, MOST_DEALS + 1), outcomes), ranked({id: 99.5 - id for id in entrants})
    board = Board(challenge, deals, dict.fromkeys(entrants, MOST_DEALS), standings)
    yield "challenge", offer_screen(t, players, challenge)
    yield "challenge's seal", seal_screen(t, terms)
    yield "challenge so far", progress_screen(t, players, board, entrants[0], True)
    yield "challenge's result", result_screen(t, players, board)
    weekly = challenge._replace(terms=replace(terms, kind="weekly"))
    yield "weekly's result", result_screen(t, players, board._replace(challenge=weekly), standings)
    turn = data.hand.turn.hand
    both = [[Turn(turn.table.events[-6:], turn, 9)]] * 2
    yield "comparison", compare_screen(t, players, board, 1, (entrants[0], entrants[1]), both, None)
