"""The requests for the pages' data. Every one passes the same check of who is asking.

Each is a POST with the session in its body, so no cookie is needed and no address holds a secret of the reader's.
A refusal is a 200 too: a proxy may put a page of its own in the place of an error's words.
"""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from aiohttp import web
from pydantic import ValidationError

from bot.hall.club.club import CannotTell, Club
from bot.hall.hall import Hall
from bot.hall.runtime.clock import Clock
from bot.text.i18n import Translator, language_of, plain_translator
from bot.web.activity.throttle import Bucket, take_from
from bot.web.club import home, league, matches, replay, tournaments
from bot.web.club.sign_in import ClubSignIn
from bot.web.club.visit import NotFound, Visit
from bot.web.protocol.club_messages import ClubAnswer, ClubLink, ClubPage, ClubRefusal, ClubRequest
from bot.web.server.limits import Rate
from bot.web.server.relay import NoOwner
from bot.web.web import Web
from data.engine.errors import StorageFailed
from data.store import Store

log = logging.getLogger(__name__)

REQUESTS = Rate(20, 100)
_LARGEST_ID = 2**63 - 1
Respond = Callable[[Translator, int, ClubRequest, web.Request], Awaitable[ClubAnswer]]


class Page(NamedTuple):
    show: Callable[[Visit], Awaitable[ClubAnswer]]
    open_to: Literal["members", "the public, if the server says so", "anyone with its address"] = "members"


PAGES = {
    "": Page(home.home),
    "standings": Page(league.standings, "the public, if the server says so"),
    "players/{player}": Page(league.profile),
    "players/{player}/ratings": Page(league.ratings),
    "tournaments": Page(tournaments.tournaments),
    "tournaments/{tournament}": Page(tournaments.tournament),
    "matches": Page(matches.matches),
    "matches/{match}": Page(matches.match),
    "matches/{match}/{hand}": Page(replay.hand),
    "matches/{match}/{hand}/share": Page(replay.share),
    "matches/{match}/{hand}/withdraw": Page(replay.withdraw),
    "shared/{token:[A-Za-z0-9_-]+}": Page(replay.shared, "anyone with its address"),
}


def _tabs(visit: Visit, path: str) -> list[ClubLink]:
    t = visit.t
    tabs = {
        "": t("Home"),
        "standings": t("Standings"),
        "matches": t("Matches"),
        "tournaments": t("Tournaments"),
        f"players/{visit.me}": t("You"),
    }
    return [
        ClubLink(label=label, path=to, is_current=to in (path, path.partition("/")[0])) for to, label in tabs.items()
    ]


def _not_found(t: Translator) -> ClubRefusal:
    return ClubRefusal(why="not found", text=t("There is no such page, or it has been withdrawn."))


class ClubRoutes:
    def __init__(self, front: Web, sign_in: ClubSignIn, hall: Hall, store: Store, clock: Clock) -> None:
        self._web, self._sign_in, self._hall, self._store, self._clock = front, sign_in, hall, store, clock
        self._club = hall.services[Club]
        self._allowances: dict[tuple[int, int], Bucket] = {}
        """By server and reader. A server's strangers share one."""
        router, prefix = front.site.app.router, "/club/api/{server:[0-9]{1,19}}/"
        router.add_post("/club/api/sign-in", partial(self._answer, self._start_session))
        router.add_post(prefix + "sign-in", partial(self._answer, self._start_session))
        router.add_post(prefix + "sign-out", partial(self._answer, self._end_session))
        for path, page in PAGES.items():
            router.add_post(prefix + path, partial(self._answer, partial(self._show, page)))

    async def _answer(self, respond: Respond, request: web.Request) -> web.Response:
        try:
            asked = ClubRequest.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest(text="A request is JSON, with a session and a language.") from None
        if (server := int(request.match_info.get("server", 0))) > _LARGEST_ID:
            raise web.HTTPNotFound
        self._web.site.limiter.renew(request.transport)
        t = plain_translator(language_of(asked.language))
        answer: Any
        try:
            if server and not self._web.relay.is_ours(server):
                answer = await self._web.relay.post(server, request.path_qs, asked.model_dump())
            else:
                answer = (await respond(t, server, asked, request)).model_dump()
        except CannotTell:
            answer = ClubRefusal(why="try again", text=t("Discord is not answering.")).model_dump()
        except (NoOwner, StorageFailed):
            answer = ClubRefusal(why="try again", text=t("The Okey bot is not answering.")).model_dump()
        except Exception:
            log.exception("server=%d a page of the club could not be served", server)
            raise web.HTTPInternalServerError from None
        response = web.json_response(answer, headers={"Cache-Control": "no-store"})
        response.enable_compression()
        return response

    async def _start_session(self, t: Translator, server: int, asked: ClubRequest, _: web.Request) -> ClubAnswer:
        return await self._sign_in.answer(t, server, asked)

    async def _end_session(self, t: Translator, server: int, asked: ClubRequest, _: web.Request) -> ClubAnswer:
        if await self._club.sessions.player_of(server, asked.session, self._clock.now()):
            await self._club.sessions.end(asked.session)
        return self._sign_in.refusal(t)

    def _is_open(self, page: Page, server: int) -> bool:
        """To someone who is not signed in."""
        if page.open_to == "members" or self._club.members.server_name(server) is None:
            return False
        return page.open_to == "anyone with its address" or self._store.servers.settings(server).club_public

    async def _show(
        self, page: Page, t: Translator, server: int, asked: ClubRequest, request: web.Request
    ) -> ClubAnswer:
        is_shared, store, demo = page.open_to == "anyone with its address", self._store, self._web.demo
        reader = await self._club.reader(server, asked.session) if asked.session else None
        if reader is None and not self._is_open(page, server):
            return _not_found(t) if is_shared else self._sign_in.refusal(t)
        if reader:
            t = plain_translator(language_of(store.players[reader.player].preferences.language, asked.language))
        address = {**request.query, **request.match_info}
        visit = Visit(t, self._hall, store, self._clock.now(), server, reader, address, demo.chat_url if demo else None)
        steady = self._clock.steady()
        if not take_from(steady, self._allowances.setdefault((server, visit.me), Bucket(REQUESTS, steady))):
            return ClubRefusal(why="try again", text=t("Too many requests. Wait a moment."))
        try:
            answer = await page.show(visit)
        except NotFound:
            return _not_found(t)
        if isinstance(answer, ClubPage):
            answer.language, answer.is_signed_in = t.language, reader is not None
            answer.club = self._club.members.server_name(server) or "" if reader or not is_shared else ""
            answer.tabs = _tabs(visit, request.path.split("/", 4)[4]) if reader else []
        return answer
