"""Carrying out a page's wishes. The hall judges every one."""

import logging
from collections.abc import Awaitable, Callable

from bot.hall.hall import Hall
from bot.hall.table.live import LiveTable
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_, language_of, plain_translator
from bot.text.names import seat_names
from bot.text.refusals import explain, storage_fault
from bot.web.protocol import client_messages as wishes
from bot.web.protocol import server_messages as frames
from bot.web.table.connection import Visitor
from bot.web.table.past_messages import review_frame, step_frame
from bot.web.table.room import Room, sorted_rack
from bot.web.table.table_message import spelt
from data.access.web_tokens import Pass
from data.engine.errors import StorageFailed
from data.store import Store
from okey.moves import parse_move
from okey.plans import Doubt, Plan
from okey.seats import TableSeat
from okey.table.checks import check_is_host
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.tiles import parse_tile

log = logging.getLogger(__name__)

Tour = Callable[[Pass, str | None], Awaitable[None]]
"""Seats someone in the demo against computers: with a preset at a new table, and without if they sit nowhere."""
Beside = Callable[[Place, int], Awaitable[LiveTable | Refusal]]
"""Seats someone at another table, in a thread of the same channel."""

_WAYS = {
    "sit": LiveTable.join,
    "back": LiveTable.join,
    "computer": LiveTable.take_over,
    "line": LiveTable.line_up,
    "ask": LiveTable.ask,
    "none": LiveTable.stop_waiting,
}
_SAID_HERE: dict[object, str] = {
    Why.CLOSED: N_("This table has closed."),
    Why.HAS_LEFT: N_("You left this match, so the computer plays your seat."),
    Why.STALE: N_("The table had moved on, so nothing changed."),
    Why.NOT_YOUR_TURN: N_("It is not your turn."),
    Why.ALREADY_PLAYING: N_("You are already in this match."),
    Why.WRONG_CHANNEL: N_("This channel may no longer hold tables. Use `/okey join` in another."),
}


def _is_for_a_guest(wish: wishes.Asking, table: int) -> bool:
    """They have one seat at one table, and no way to another."""
    if isinstance(wish, wishes.Seek) and wish.way != "back":
        return False
    if isinstance(wish, wishes.AtTable):
        return wish.table == table and not (isinstance(wish, wishes.Press) and wish.type == "rematch")
    return isinstance(wish, wishes.Speak | wishes.Taught)


class Granting:
    def __init__(
        self, visitor: Visitor, room: Room, hall: Hall, store: Store, tour: Tour | None, beside: Beside, url: str
    ) -> None:
        self._beside, self._url = beside, url
        self._visitor, self._room, self._hall, self._store, self._tour = visitor, room, hall, store, tour

    @property
    def is_cut_off(self) -> bool:
        return self._store.database.standing == "cut off"

    def arrange(self, wish: wishes.Arrange) -> None:
        table, player = self._hall.at(self._room.place.channel), self._visitor.player
        is_present_hand = table and (table.state.id, table.state.hand) == (wish.table, wish.hand)
        if table and player and is_present_hand and table.window.glance(player):
            slots = tuple(tuple(parse_tile(tile) if tile else None for tile in row) for row in wish.rows)
            self._room.arrange(self._visitor, table.state, player, slots)

    async def answer(self, wish: wishes.Asking) -> None:
        t, outcome = self._visitor.t, None
        try:
            outcome = await self._carry_out(wish)
        except Refused as refused:
            outcome = refused.refusal
        except StorageFailed as failure:
            log.error("server=%d channel=%d storage failed: %s", *self._room.place[:2], failure.__cause__ or failure)
            outcome = frames.Declined(id=wish.id, text=storage_fault(t, failure))
        except Exception:
            log.exception("server=%d channel=%d a page's wish failed", *self._room.place[:2])
            text = t("Something went wrong on our side. Your game is safe: try again.")
            outcome = frames.Declined(id=wish.id, text=text)
        if isinstance(outcome, Refusal):
            outcome = self._declined(wish.id, outcome)
        self._visitor.reply(outcome if isinstance(outcome, frames.Frame) else frames.Done(id=wish.id))

    def _declined(self, id: int, refusal: Refusal) -> frames.Declined:
        t, why, window = self._visitor.t, refusal.why, self._room.window
        hand = window.public.hand if window else None
        text = t(_SAID_HERE[why]) if why in _SAID_HERE else explain(t, refusal, hand.okey if hand else None)
        if isinstance(why, Doubt):
            return frames.Declined(id=id, text=text, kind="doubt", move=str(refusal.facts["move"]))
        return frames.Declined(id=id, text=text, kind="stale" if why is Why.STALE else "no")

    async def _carry_out(self, wish: wishes.Asking) -> object:
        visitor, place, player = self._visitor, self._room.place, self._visitor.player
        if (only := visitor.guest_at) and not _is_for_a_guest(wish, only.state.id):
            raise Refused(Why.NOT_FOR_GUESTS)
        match wish:
            case wishes.LookBack():
                return await self._look_back(wish)
            case wishes.Speak():
                if player:
                    await self._store.players.prefer(player, language=wish.language)
                visitor.t = plain_translator(language_of(wish.language, visitor.t.language))
                self._room.redraw(visitor)
                return None
        if player is None:
            raise Refused(Why.WATCHING)
        match wish:
            case wishes.Join():
                return await self._hall.join(place, player)
            case wishes.Press(type="rematch"):
                old = await self._store.history.state(place.server, wish.table)
                if old is None or old.channel != place.channel:
                    raise Refused(Why.NO_SUCH_MATCH)
                return await self._hall.rematch(place, player, wish.table)
            case wishes.Taught():
                await self._store.players.prefer(player, has_played=True)
                return None
            case wishes.Tour() if self._tour:
                await self._tour(visitor.session, wish.preset)
                return None
        table = self._hall.at(place.channel)
        if table is None or not isinstance(wish, wishes.AtTable) or table.state.id != wish.table:
            raise Refused(Why.CLOSED)
        return await self._at_table(wish, table, player)

    async def _at_table(self, wish: wishes.AtTable, table: LiveTable, player: int) -> object:
        match wish:
            case wishes.Play() | wishes.FollowPlan():
                if isinstance(back := await table.come_back(player), Refusal):
                    return back
                if isinstance(wish, wishes.Play):
                    return await table.play(player, [parse_move(wish.move)], wish.at_move, wish.sure)
                return await table.play(player, Plan(wish.plan), wish.at_move)
            case wishes.Sort():
                view = table.window.glance(player)
                return sorted_rack(view, wish.by, wish.id) if view else Refusal(Why.WATCHING, {})
            case wishes.Press(type="hint"):
                return await self._hint(wish.id, table, player)
            case wishes.Press(type="start"):
                return await table.start(player)
            case wishes.Press(type="leave" | "leave lobby"):
                return await table.leave(player, lobby_only=wish.type == "leave lobby")
            case wishes.Press(type="vote"):
                return await table.vote(player)
            case wishes.Press(type="back"):
                return await table.come_back(player)
            case wishes.Resize():
                return await table.resize(player, wish.size)
            case wishes.ChooseSide():
                return await table.choose_side(player, wish.side)
            case wishes.ChooseLevel():
                return await table.choose_level(player, wish.level)
            case wishes.ChoosePreset():
                return await table.choose_preset(player, wish.preset)
            case wishes.ChooseSwitches():
                return await table.choose_switches(player, wish.on)
            case wishes.ChooseHands():
                return await table.choose_hands(player, wish.hands or None)
            case wishes.ChoosePace():
                return await table.choose_pace(player, wish.seconds)
            case wishes.Lock():
                return await table.lock(player, wish.locked)
            case wishes.Invite():
                return await self._invite(wish, table, player)
            case wishes.Press(type="guest"):
                token = await self._hall.guests.invite(table, player)
                return (
                    token if isinstance(token, Refusal) else frames.GuestLink(id=wish.id, url=f"{self._url}/#{token}")
                )
            case wishes.PutGuestOut():
                return await self._hall.guests.remove(table, wish.guest, player)
            case wishes.VoteOut():
                return await table.vote_out(player, None if wish.seat is None else TableSeat(wish.seat))
            case wishes.Seek(way="beside"):
                return await self._go_beside(wish.id, player)
            case wishes.Seek():
                return await _WAYS[wish.way](table, player)
            case wishes.Cut():
                return await table.cut(player, words.as_cut(wish.word))
        raise NotImplementedError(type(wish).__name__)

    async def _invite(self, wish: wishes.Invite, table: LiveTable, player: int) -> object:
        state, t = table.state, self._visitor.t
        check_is_host(state, player)
        if isinstance(wish.who, int):
            return await table.invite(player, [wish.who] if wish.who in state.asking else [])
        found = self._store.players.called(state.server, wish.who)
        if len(found) != 1:
            text = t("I cannot tell who that is. They can press Join and ask you, or you can invite them in chat.")
            return frames.Declined(id=wish.id, text=text)
        outcome = await table.invite(player, found)
        if isinstance(outcome, Refusal) or found[0] in (*outcome.state.invited, *outcome.state.people):
            return outcome
        return frames.Declined(id=wish.id, text=t("Bots, and people who were put out or banned, cannot be invited."))

    async def _go_beside(self, id: int, player: int) -> frames.Moved | Refusal:
        if isinstance(table := await self._beside(self._room.place, player), Refusal):
            return table
        # It lapses with the present session, or moving about would keep one alive for good.
        session = self._visitor.session._replace(place=table.state.place)
        return frames.Moved(id=id, session=await self._store.passes.issue(session))

    async def _hint(self, id: int, table: LiveTable, player: int) -> frames.Hint | Refusal:
        if isinstance(outcome := await table.hint(player), Refusal):
            return outcome
        view, advice = outcome
        state = view.public.state
        text = WORDINGS[state.game_name].advise(self._visitor.t, view.hand, advice)
        return frames.Hint(id=id, at_move=state.move, text=text, move=str(advice.move), useful=spelt(advice.useful))

    async def _look_back(self, wish: wishes.LookBack) -> frames.Frame:
        t, place, reviews = self._visitor.t, self._room.place, self._hall.reviews
        past = await self._store.history.past_hand(place.server, table=wish.table, number=wish.hand)
        # A session is for one channel, and its holder may be a stranger to the rest of the server.
        if past is None or past.state.channel != place.channel:
            text = t("There is no such finished hand here. A hand stays secret until it is over.")
            return frames.Declined(id=wish.id, text=text)
        states = await reviews.states(past)
        if wish.step is not None:
            return step_frame(t, wish.id, past, states, wish.step, seat_names(t, self._store.players, past.seated))
        story, slips = await reviews.story(past), await reviews.slips(past, self._visitor.player or 0)
        return review_frame(t, wish.id, past, states, story, slips, seat_names(t, self._store.players, past.seated))
