"""How a solo table ends on the page, and what follows it."""

from bot.hall.challenge.challenges import Challenges
from bot.hall.challenge.results import Results
from bot.hall.hall import Hall
from bot.hall.learn.lessons import Lessons
from bot.text import challenge as text
from bot.text import words
from bot.text.i18n import Translator
from bot.text.learn.lessons import coached_ending
from bot.text.names import player_name
from bot.web.protocol import server_messages
from data.players import Players
from okey.solo.tables import owner_of
from okey.table.refusal import Refused, Why
from okey.table.state import TableState


async def play_on(hall: Hall, old: TableState) -> None:
    """Open the challenge's next deal, or another match like the last. The page follows its private channel."""
    assert old.solo
    player = owner_of(old.channel)
    if old.is_coached:
        await hall.services[Lessons].coached_hand(old.place, player, old.game_name)
        return
    if old.solo.challenge is None:
        await hall.solo.begin(old.place, player, old.game_name, old.rules, old.level)
        return
    challenges = hall.services[Challenges]
    challenge = await challenges.stored.get(old.server, old.solo.challenge)
    if challenge is None or await challenges.next_deal(challenge, player) is None:
        raise Refused(Why.CHALLENGE_OVER)


async def solo_closing(
    t: Translator, hall: Hall, players: Players, state: TableState, usual: server_messages.Closing
) -> server_messages.Closing:
    assert state.solo
    id, player = state.solo.challenge, owner_of(state.channel)
    challenge = await hall.services[Challenges].stored.get(state.server, id) if id else None
    if challenge is None:
        notes = [coached_ending(t, state)] if state.is_coached else usual.notes
        return usual.model_copy(update={"again": t("Play again"), "notes": notes})
    board, terms = await hall.services[Results].board(challenge, player), challenge.terms
    if player not in board.deals.get(state.solo.deal, ()):
        return server_messages.Closing(headline=t("Time is up for these deals."), placings=[], notes=[], again=None)
    name = text.with_coach(t, lambda other: words.isolated(player_name(t, players, other)))
    number = list(board.deals).index(state.solo.deal) + 1
    notes = [*text.deal_lines(t, terms, board.deals[state.solo.deal], player, name), text.order_note(t, terms)]
    if board.standings:
        notes += [t("**So far**"), *text.standing_lines(t, terms, board.standings, player, name)]
    return server_messages.Closing(
        headline=t("**Deal {number} of {deals}**, in your seat:", number=number, deals=terms.deals),
        placings=[],
        notes=[note.replace("`", "") for note in notes],
        again=None if board.standings else t("Next deal"),
    )
