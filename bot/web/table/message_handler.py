"""Carrying out a page's messages at a table. The hall judges every one."""

from collections.abc import Awaitable, Callable

from bot.hall.calls.calls import Calls
from bot.hall.hall import Hall
from bot.hall.luck.cards import LuckCards
from bot.hall.table.live import LiveTable
from bot.text import words
from bot.text.i18n import N_
from bot.text.luck import NOT_POSTED
from bot.text.names import seat_names
from bot.text.refusals import explain
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from bot.web.table.hint_message import hint_message
from bot.web.table.past_messages import review_message, step_message
from bot.web.table.room import Room, sorted_rack
from bot.web.table.solo import play_on
from bot.web.table.talk import mute
from data.access.web_tokens import WebToken
from data.store import Store
from okey.moves import parse_move
from okey.plans import Plan
from okey.seats import TableSeat
from okey.table.checks import check_is_host
from okey.table.refusal import Refusal, Refused, Why
from okey.table.server_rules import Place
from okey.tiles import parse_tile

Tour = Callable[[WebToken, str | None], Awaitable[None]]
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


def _is_for_a_guest(message: client_messages.Asking, table: int) -> bool:
    """They have one seat at one table, and no way to another."""
    if isinstance(message, client_messages.Seek) and message.way != "back":
        return False
    if isinstance(message, client_messages.AtTable):
        return message.table == table and not (
            isinstance(message, client_messages.Press) and message.type in ("rematch", "call")
        )
    return isinstance(message, client_messages.Taught)


class MessageHandler(PageHandler):
    def __init__(
        self,
        connection: PageConnection,
        room: Room,
        hall: Hall,
        store: Store,
        tour: Tour | None,
        beside: Beside,
        url: str,
    ) -> None:
        self._beside, self._url = beside, url
        super().__init__(connection)
        self._room, self._hall, self._store, self._tour = room, hall, store, tour

    async def draw(self) -> list[server_messages.ServerMessage]:
        return await self._room.draw(self.connection)

    def redraw(self) -> None:
        self._room.redraw(self.connection)

    def arrange(self, message: client_messages.Arrange) -> None:
        table, player = self._hall.at(self._room.place.channel), self.connection.player
        is_present_hand = table and (table.state.id, table.state.hand) == (message.table, message.hand)
        if table and player and is_present_hand and table.feed.glance(player):
            slots = tuple(tuple(parse_tile(tile) if tile else None for tile in row) for row in message.rows)
            self._room.arrange(self.connection, table.state, player, slots)

    def explain(self, refusal: Refusal) -> str:
        t, why, feed = self.connection.t, refusal.why, self._room.feed
        hand = feed.public.hand if feed else None
        return t(_SAID_HERE[why]) if why in _SAID_HERE else explain(t, refusal, hand.okey if hand else None)

    async def carry_out(self, message: client_messages.Asking) -> object:
        connection, place, player = self.connection, self._room.place, self.connection.player
        if (only := connection.guest_at) and not _is_for_a_guest(message, only.state.id):
            raise Refused(Why.NOT_FOR_GUESTS)
        if isinstance(message, client_messages.LookBack):
            return await self._look_back(message)
        if isinstance(message, client_messages.Mute):
            feed = connection.guest_at or self._room.feed
            if feed is None or feed.state.id != message.table:
                raise Refused(Why.CLOSED)
            await mute(connection, feed, self._store.players, message)
            return None
        if player is None:
            raise Refused(Why.WATCHING)
        match message:
            case client_messages.Join():
                last = await self._store.history.last_table_in(place.server, place.channel)
                if last and last.match and not last.fixture:
                    return await self._hall.join_like(place, player, last)
                return await self._hall.join(place, player)
            case client_messages.Press(type="rematch"):
                old = await self._store.history.state(place.server, message.table, player)
                if old is None or old.channel != place.channel:
                    raise Refused(Why.NO_SUCH_MATCH)
                if old.solo:
                    await play_on(self._hall, old)
                    return None
                return await self._hall.rematch(place, player, message.table)
            case client_messages.ShareLuck():
                return await self._share_luck(message, player)
            case client_messages.Taught():
                await self._store.players.prefer(player, has_played=True)
                return None
            case client_messages.Tour() if self._tour:
                await self._tour(connection.session, message.preset)
                return None
        table = self._hall.at(place.channel)
        if table is None or not isinstance(message, client_messages.AtTable) or table.state.id != message.table:
            raise Refused(Why.CLOSED)
        return await self._at_table(message, table, player)

    async def _at_table(self, message: client_messages.AtTable, table: LiveTable, player: int) -> object:
        match message:
            case client_messages.Play() | client_messages.FollowPlan():
                if isinstance(back := await table.come_back(player), Refusal):
                    return back
                if isinstance(message, client_messages.Play):
                    return await table.play(player, [parse_move(message.move)], message.at_move, message.sure)
                return await table.play(player, Plan(message.plan), message.at_move)
            case client_messages.Sort():
                view = table.feed.glance(player)
                return sorted_rack(view, message.by, message.id) if view else Refusal(Why.WATCHING, {})
            case client_messages.Press(type="hint"):
                return await self._hint(message.id, table, player)
            case client_messages.Press(type="call"):
                await self._hall.services[Calls].call(table, player)
                return None
            case client_messages.Press(type="start"):
                return await table.start(player)
            case client_messages.Press(type="leave" | "leave lobby"):
                return await table.leave(player, lobby_only=message.type == "leave lobby")
            case client_messages.Say():
                return await table.say(player, message.phrase, None if message.to is None else TableSeat(message.to))
            case client_messages.NextHand():
                return await table.next_hand(player, message.hand)
            case client_messages.Press(type="vote"):
                return await table.vote(player)
            case client_messages.Press(type="back"):
                return await table.come_back(player)
            case client_messages.Resize():
                return await table.resize(player, message.size)
            case client_messages.ChooseSide():
                return await table.choose_side(player, message.side)
            case client_messages.ChooseLevel():
                return await table.choose_level(player, message.level)
            case client_messages.ChoosePreset():
                return await table.choose_preset(player, message.preset)
            case client_messages.ChooseSwitches():
                return await table.choose_switches(player, message.on)
            case client_messages.ChooseRule():
                return await table.choose_rule(player, message.chosen)
            case client_messages.ChooseHands():
                return await table.choose_hands(player, message.hands or None)
            case client_messages.ChoosePace():
                return await table.choose_pace(player, message.seconds)
            case client_messages.Lock():
                return await table.lock(player, message.locked)
            case client_messages.Invite():
                return await self._invite(message, table, player)
            case client_messages.Press(type="guest"):
                token = await self._hall.guests.invite(table, player)
                return (
                    token
                    if isinstance(token, Refusal)
                    else server_messages.GuestLink(id=message.id, url=f"{self._url}/#{token}")
                )
            case client_messages.PutGuestOut():
                return await self._hall.guests.remove(table, message.guest, player)
            case client_messages.VoteOut():
                return await table.vote_out(player, None if message.seat is None else TableSeat(message.seat))
            case client_messages.Seek(way="beside"):
                return await self._go_beside(message.id, player)
            case client_messages.Seek():
                return await _WAYS[message.way](table, player)
            case client_messages.Cut():
                return await table.cut(player, words.as_cut(message.word))
        raise NotImplementedError(type(message).__name__)

    async def _invite(self, message: client_messages.Invite, table: LiveTable, player: int) -> object:
        state, t = table.state, self.connection.t
        check_is_host(state, player)
        if isinstance(message.who, int):
            return await table.invite(player, [message.who] if message.who in state.asking else [])
        found = self._store.players.called(state.server, message.who)
        if len(found) != 1:
            text = t("I cannot tell who that is. They can press Join and ask you, or you can invite them in chat.")
            return server_messages.Declined(id=message.id, text=text)
        outcome = await table.invite(player, found)
        if isinstance(outcome, Refusal) or found[0] in (*outcome.state.invited, *outcome.state.people):
            return outcome
        return server_messages.Declined(
            id=message.id, text=t("Bots, and people who were put out or banned, cannot be invited.")
        )

    async def _go_beside(self, id: int, player: int) -> server_messages.Moved | Refusal:
        if isinstance(table := await self._beside(self._room.place, player), Refusal):
            return table
        # It lapses with the present session, or moving about would keep one alive for good.
        session = self.connection.session._replace(place=table.state.place)
        return server_messages.Moved(id=id, session=await self._store.web_tokens.issue(session))

    async def _hint(self, id: int, table: LiveTable, player: int) -> server_messages.Hint | Refusal:
        if isinstance(outcome := await table.hint(player), Refusal):
            return outcome
        return hint_message(self.connection.t, id, *outcome)

    async def _share_luck(self, message: client_messages.ShareLuck, player: int) -> server_messages.Declined | None:
        place = self._room.place
        state = await self._store.history.state(place.server, message.table, player)
        if state is None or state.solo or state.channel != place.channel:
            raise Refused(Why.NO_SUCH_MATCH)
        if await self._hall.services[LuckCards].share(state, player):
            return None
        return server_messages.Declined(id=message.id, text=self.connection.t(NOT_POSTED))

    async def _look_back(self, message: client_messages.LookBack) -> server_messages.ServerMessage:
        t, place, reviews = self.connection.t, self._room.place, self._hall.reviews
        past = await self._store.history.past_hand(
            place.server, table=message.table, number=message.hand, viewer=self.connection.player or 0
        )
        # A session is for one channel, and its holder may be a stranger to the rest of the server.
        if past is None or past.state.channel != place.channel:
            text = t("There is no such finished hand here. A hand stays secret until it is over.")
            return server_messages.Declined(id=message.id, text=text)
        states = await reviews.states(past)
        if message.step is not None:
            return step_message(
                t, message.id, past, states, message.step, seat_names(t, self._store.players, past.seated)
            )
        story, slips = await reviews.story(past), await reviews.slips(past, self.connection.player or 0)
        card = await self._hall.services[LuckCards].card(past.state, self.connection.player or 0)
        return review_message(
            t, message.id, past, states, story, slips, card, seat_names(t, self._store.players, past.seated)
        )
