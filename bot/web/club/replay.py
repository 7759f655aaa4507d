"""A finished hand, turn by turn, and links that share one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.hall.challenge.challenges import Challenges
from bot.hall.club.club import Club
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.names import seat_names
from bot.text.table.results import hand_headline
from bot.web.club.matches import match_title
from bot.web.club.visit import NotFound, Visit
from bot.web.protocol.club_messages import ClubLink, ClubPage, ClubReplay
from bot.web.table.past_messages import step_message
from bot.web.table.table_message import public_message
from okey.review import turn_ends
from okey.table.past import PastHand
from okey.table.state import Seat, TableState
from okey.table.views import PublicView
from okey.views import TableView


async def _find(visit: Visit, table: int, number: int, viewer: int) -> PastHand:
    past = await visit.store.history.past_hand(visit.server, table=table, number=number, viewer=viewer)
    if past is None:
        raise NotFound
    return past


def _view(past: PastHand, hand: TableView) -> PublicView:
    """The table at one moment, with nothing of what has happened to it since, and no word that anyone typed."""
    state, summary = past.seated, past.summary
    assert state.match
    gained = {} if hand.result else dict(zip(summary.dealt, summary.change, strict=True))
    points = tuple(summary.totals[at] - gained.get(at, 0) for at in state.all_seats)
    then = TableState(
        id=state.id,
        server=state.server,
        channel=state.channel,
        stage="playing",
        game_name=state.game_name,
        options=state.options,
        commitment="",
        seats=tuple(Seat(player=seat.player, side=seat.side) for seat in state.seats),
        since=0,
        match=replace(state.match, points=points),
        hand=past.number,
        dealt=summary.dealt,
    )
    return PublicView(then, hand)


async def _replay(visit: Visit, past: PastHand, names: Sequence[str]) -> ClubReplay:
    t, states = visit.t, await visit.hall.reviews.states(past)
    ends = turn_ends(states)
    turn = min(visit.number("turn"), len(ends) - 1)
    # Sorting four racks is a search.
    step = await visit.hall.search_pools.in_thread(visit.me, step_message, t, 0, past, states, ends[turn], names)
    hand = states[ends[turn]].table
    table = public_message(t, _view(past, hand), visit.store.servers.settings(visit.server), names, None, lambda _: "")
    assert table.felt
    ending = [hand_headline(t, past.view(hand), [words.isolated(name) for name in names])] if hand.result else []
    return ClubReplay(
        turn=turn,
        last_turn=len(ends) - 1,
        title=step.title,
        told=[*step.told, *ending],
        felt=table.felt.model_copy(update={"length": None, "happenings": [], "penalties": []}),
        chairs=[chair.model_copy(update={"deals": False}) for chair in table.chairs],
        racks=step.racks,
    )


async def _may_share(visit: Visit, past: PastHand) -> bool:
    """Not a deal that others have yet to play."""
    if not (past.state.solo and (id := past.state.solo.challenge)):
        return True
    challenge = await visit.hall.services[Challenges].stored.get(visit.server, id)
    return bool(challenge and challenge.is_over)


async def _asked_for(visit: Visit) -> PastHand:
    return await _find(visit, visit.number("match"), visit.number("hand"), visit.me)


async def hand(visit: Visit) -> ClubPage:
    t, past = visit.t, await _asked_for(visit)
    replay = await _replay(visit, past, seat_names(t, visit.store.players, past.seated))
    replay.may_share = await _may_share(visit, past)
    for own in await visit.hall.services[Club].shares.of(visit.me):
        if (own.table, own.hand) == (past.state.id, past.number):
            replay.shared = f"shared/{own.token}"
    return ClubPage(
        title=t("Hand {number}", number=past.number),
        notes=[] if replay.may_share else [t("This deal can be shared once its challenge is over.")],
        replay=replay,
        more=[]
        if past.state.is_sealed
        else [ClubLink(label=match_title(t, past.state), path=f"matches/{past.state.id}")],
    )


async def share(visit: Visit) -> ClubPage:
    past = await _asked_for(visit)
    if await _may_share(visit, past):
        await visit.hall.services[Club].shares.add(visit.me, past.state.id, past.number)
    return await hand(visit)


async def withdraw(visit: Visit) -> ClubPage:
    await visit.hall.services[Club].shares.withdraw(visit.me, visit.number("match"), visit.number("hand"))
    return await hand(visit)


async def shared(visit: Visit) -> ClubPage:
    if (found := await visit.hall.services[Club].share(visit.server, visit.asked["token"])) is None:
        raise NotFound
    t, past = visit.t, await _find(visit, found.table, found.hand, found.player)
    real_names = seat_names(t, visit.store.players, past.seated)
    names = [
        real_names[at] if seat.player in (None, found.player) else t("Player {number}", number=at + 1)
        for at, seat in enumerate(past.seated.seats)
    ]
    return ClubPage(title=t(WORDINGS[past.state.game_name].title), replay=await _replay(visit, past, names))
