"""Making challenges, giving each entrant their next deal, and closing them when time is up."""

import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from bot.hall.challenge.results import Results
from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.hall.table.admission import check_admitted
from bot.hall.table.live import LiveTable
from data.challenge.challenges import Challenge, StoredChallenges
from data.challenge.lines import StoredLines
from data.engine.database import Session
from data.store import Store
from okey.challenge.terms import (
    MOST_RUNNING,
    SECONDS,
    Terms,
    commitments,
    deal_secret,
    mark_of,
    one_hand,
    order_for,
)
from okey.rules import Rules
from okey.solo.tables import private_channel
from okey.table.refusal import Refused, Why
from okey.table.server_rules import Place
from okey.table.state import Solo

Announce = Callable[[Challenge], Awaitable[bool]]
"""Posts a result. False if that should be tried again."""


def is_offered_to(challenge: Challenge, player: int) -> bool:
    terms = challenge.terms
    return terms.kind != "friend" or player in (terms.creator, terms.opponent)


class Challenges:
    def __init__(self, hall: Hall, store: Store, clock: Clock, results: Results, announce: Announce) -> None:
        self._hall, self._store, self._clock, self._results, self._announce = hall, store, clock, results, announce
        self.stored, self._lines = StoredChallenges(store.database), StoredLines(store.database)
        self._job = hall.scheduler.add("challenges", self._close_what_is_due)
        hall.scheduler.until_done("ending challenges", self._end_those_done)
        hall.solo.on_table.append(self._follow)

    async def add(
        self, server: int, week: int | None, ends_at: float, game: str, rules: Rules, deals: int, **terms: Any
    ) -> Challenge:
        secret = secrets.token_hex(32)
        sealed = commitments(secret, deals)
        made = Terms(game_name=game, options=one_hand(rules), deals=deals, commitments=sealed, **terms)
        challenge = await self.stored.create(server, week, made, secret, ends_at)
        self._job.wake()
        return challenge

    async def create(
        self, place: Place, creator: int, opponent: int | None, game: str, rules: Rules, deals: int
    ) -> tuple[Challenge, bool]:
        """Raises Refused. Asked twice before anyone has played, it gives the same challenge, and False."""
        now = self._clock.now()
        check_admitted(self._store, creator, now)
        async with self._hall.solo.lock(private_channel(creator)):
            own = [one for one in await self.stored.running(place.server, now) if one.terms.creator == creator]
            for one in own:
                asked = one.terms.channel, one.terms.opponent, one.terms.game_name, one.terms.options, one.terms.deals
                is_same = asked == (place.channel, opponent, game, one_hand(rules), deals)
                if is_same and not await self.stored.entrants(one.id):
                    return one, False
            if len(own) >= MOST_RUNNING:
                raise Refused(Why.TOO_MANY_CHALLENGES)
            kind = "open" if opponent is None else "friend"
            who = {"kind": kind, "creator": creator, "opponent": opponent}
            where = {"channel": place.channel, "locale": place.locale}
            return await self.add(place.server, None, now + SECONDS, game, rules, deals, **who, **where), True

    async def played(self, challenge: Challenge) -> dict[int, int]:
        """How many deals each entrant has behind them."""
        ended = await self._lines.deals_ended(challenge.id)
        return {player: ended.get(player, 0) for player in await self._results.entrants(challenge)}

    async def within_reach(self, server: int, me: int, can_see: Callable[[int | None], bool]) -> list[Challenge]:
        """The running ones that are a player's own, and those that are open in a channel that they can see."""
        found = []
        for one in await self.stored.running(server, self._clock.now()):
            is_own = bool(me) and (me in (one.terms.creator, one.terms.opponent) or me in await self.played(one))
            if is_own or (is_offered_to(one, me) and can_see(one.terms.channel)):
                found.append(one)
        return found

    async def next_deal(self, challenge: Challenge, player: int) -> LiveTable | None:
        """The table of the deal that they are in, or of their next. None if there is none left. Raises Refused."""
        if not is_offered_to(challenge, player):
            raise Refused(Why.NOT_YOUR_CHALLENGE)
        check_admitted(self._store, player, self._clock.now())
        if challenge.is_over or challenge.ends_at <= self._clock.now():
            return None
        terms, channel = challenge.terms, private_channel(player, challenge.id)
        async with self._hall.solo.lock(channel):
            if live := await self._hall.solo.load(channel):
                return live
            secret, begun = await self.stored.secret(challenge.id), await self._lines.begun(challenge.id, player)
            deal = next((deal for deal in order_for(terms, secret, player) if deal not in begun), None)
            if deal is None:
                return None
            mark = mark_of(secret, self._store.players[player].user or 0)

            async def note(tx: Session, table: int) -> None:
                await self.stored.enter(tx, challenge, player, mark, self._clock.now())
                self._lines.add(tx, challenge.id, player, deal, table)

            place = Place(challenge.server, channel, locale=terms.locale)
            solo = Solo(challenge=challenge.id, deal=deal, ends_at=challenge.ends_at)
            live = await self._hall.solo.open(
                place, terms.game_name, terms.rules, "hard", solo, deal_secret(secret, deal), note
            )
        self._hall.scheduler.until_done("the coach's line", partial(self._results.coach, challenge, deal))
        return live

    async def end_early(self, challenge: Challenge, player: int) -> None:
        """Its maker withdraws or closes it, or its opponent declines. Nobody who is playing is cut short by that."""
        terms, played = challenge.terms, await self.played(challenge)
        if player not in (terms.creator, terms.opponent):
            raise Refused(Why.NOT_YOUR_CHALLENGE)
        is_unanswered = set(played) <= {terms.creator}
        if not is_unanswered and min(played.values()) < terms.deals:
            raise Refused(Why.OTHERS_ARE_PLAYING)
        if not is_unanswered and terms.creator not in played:
            raise Refused(Why.OTHERS_ARE_PLAYING)
        await self._end_now(challenge)

    async def _end_now(self, challenge: Challenge) -> None:
        await self.stored.end_at(challenge.id, self._clock.now())
        self._job.wake()

    def _follow(self, live: LiveTable) -> None:
        def changed() -> None:
            if live.state.stage == "closed" and live.state.solo and (id := live.state.solo.challenge):
                self._hall.scheduler.until_done("ending a challenge", partial(self.end_if_done, live.state.server, id))

        live.feed.follow(changed)

    async def end_if_done(self, server: int, id: int) -> None:
        """A challenge between two ends as soon as both have played."""
        challenge = await self.stored.get(server, id)
        if challenge and challenge.terms.kind == "friend" and not challenge.is_over:
            played = await self.played(challenge)
            if list(played.values()) == [challenge.terms.deals] * 2:
                await self._end_now(challenge)

    async def _end_those_done(self) -> None:
        """The bot may have stopped between a challenge's last move and its end."""
        for server, id in await self.stored.open_with_two():
            await self.end_if_done(server, id)

    async def close(self, challenge: Challenge) -> Challenge:
        """Score one whose time is up. A deal that is still in play is lost."""
        if challenge.is_over:
            return challenge
        for player in await self._lines.still_playing(challenge.id):
            channel = private_channel(player, challenge.id)
            async with self._hall.solo.lock(channel):
                if live := await self._hall.solo.load(channel):
                    await live.wind_up("admin")
        await self.stored.close(challenge.id, await self._results.final_scores(challenge))
        return challenge._replace(is_over=True)

    async def _close_what_is_due(self) -> float | None:
        now = self._clock.now()
        for challenge in await self.stored.due(now):
            with self._job.isolating(f"server={challenge.server}"):
                if await self._announce(await self.close(challenge)):
                    await self.stored.mark_announced(challenge.id)
                else:
                    self._job.retry()
        return await self.stored.next_end(now)
