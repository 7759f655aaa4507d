"""One page at the lessons: what it is sent, and how it is answered."""

from bot.hall.learn.attempts import Attempts, Shown
from bot.hall.learn.drills import Drills
from bot.hall.learn.lessons import Lessons
from bot.text.learn.drills import deck_text
from bot.text.learn.positions import explain_mistake
from bot.web.learn.learn_message import courses, position_part
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from bot.web.server.handler import PageHandler
from bot.web.table.hint_message import hint_message
from bot.web.table.room import sorted_rack
from data.store import Store
from okey.moves import Move, parse_move
from okey.plans import Plan
from okey.table.refusal import Refusal, Refused, Why


class LearnMessageHandler(PageHandler):
    def __init__(
        self, connection: PageConnection, attempts: Attempts, lessons: Lessons, drills: Drills, store: Store
    ) -> None:
        super().__init__(connection)
        self._attempts, self._lessons, self._store = attempts, lessons, store
        self._drills = drills
        self.player = connection.session.player
        self._erred_at: int | None = None
        """The move number of the latest mistake. After one, the right move is pointed out."""

    async def draw(self) -> list[server_messages.ServerMessage]:
        connection, t = self.connection, self.connection.t
        try:
            shown = await self._attempts.present(self.player)
        except Refused:
            connection.reply(server_messages.Bye(why="ended"))
            return []
        found: list[server_messages.ServerMessage] = []
        # The rack is sorted after each move, so that a learner sees what a new tile has made.
        if shown and connection.sent.get("arranged") != shown.rack.public.state.move:
            connection.sent["arranged"] = shown.rack.public.state.move
            found.append(sorted_rack(shown.rack, shown.position.sort))
        has_erred = shown is not None and shown.rack.public.state.move == self._erred_at
        deck = await self._drills.deck(self.player)
        learning = server_messages.Learning(
            courses=courses(t, self._lessons.passed(self.player)),
            position=shown and position_part(t, self._store, shown, has_erred),
            drills=deck_text(t, deck.size, deck.due),
            drill=deck.first,
            has_table=not connection.session.place.is_private,
        )
        return [*found, learning]

    def explain(self, refusal: Refusal) -> str:
        if refusal.why is Why.STALE:
            return self.connection.t("The table had moved on, so nothing changed.")
        return super().explain(refusal)

    async def _shown(self) -> Shown:
        if (shown := await self._attempts.present(self.player)) is None:
            raise Refused(Why.STALE)
        return shown

    async def _play(self, id: int, wanted: Move | Plan, at_move: int) -> server_messages.Declined | None:
        shown = await self._shown()
        if (mistake := await self._attempts.play(self.player, wanted, at_move)) is None:
            return None
        self._erred_at = at_move
        self.redraw()
        return server_messages.Declined(id=id, text=explain_mistake(self.connection.t, shown.position, mistake))

    async def carry_out(self, message: client_messages.Asking) -> server_messages.ServerMessage | None:
        match message:
            case client_messages.OpenPosition():
                await self._attempts.begin(self.player, message.key)
            case client_messages.OpenCoachedHand():
                await self._lessons.coached_hand(self.connection.session.place, self.player, message.game)
            case client_messages.Play():
                return await self._play(message.id, parse_move(message.move), message.at_move)
            case client_messages.FollowPlan():
                return await self._play(message.id, Plan(message.plan), message.at_move)
            case client_messages.Sort():
                return sorted_rack((await self._shown()).rack, message.by, message.id)
            case client_messages.Press(type="hint"):
                shown = await self._shown()
                advice = await self._attempts.advice(self.player, shown)
                return hint_message(self.connection.t, message.id, shown.rack, advice)
            case _:
                raise Refused(Why.STALE)
        return None
