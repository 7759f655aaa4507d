"""The two ways to a session: the link from `/club`, and Sign in with Discord."""

import logging

from yarl import URL

from bot.hall.club.club import CannotTell, Club
from bot.hall.runtime.clock import Clock
from bot.text.i18n import Translator
from bot.web.activity.oauth_client import NoAnswer, OAuthClient, WrongSecret
from bot.web.activity.throttle import Throttle
from bot.web.protocol.club_messages import ClubRefusal, ClubRequest, ClubSession, ClubSessions
from bot.web.web import Web
from data.store import Store

log = logging.getLogger(__name__)

_MOST_SERVERS = 10
"""That one sign-in asks Discord about."""


class ClubSignIn:
    def __init__(self, web: Web, oauth: OAuthClient | None, club: Club, store: Store, clock: Clock) -> None:
        self._web, self._oauth, self._club, self._store, self._clock = web, oauth, club, store, clock
        self._throttle = Throttle(clock.steady())
        if oauth:
            web.site.app.on_cleanup.append(lambda _: oauth.aclose())

    @property
    def _redirect(self) -> str:
        return f"{self._web.tables.url}/club/"

    def refusal(self, t: Translator, why: str | None = None) -> ClubRefusal:
        """The same for every server and every reason, so that it tells a stranger nothing."""
        address = None
        if self._oauth:
            query = {"client_id": str(self._oauth.application), "redirect_uri": self._redirect}
            address = str(
                URL("https://discord.com/oauth2/authorize") % query % {"response_type": "code", "scope": "identify"}
            )
        text = t("These pages are for a server's members. Type `/club` there to get your link.")
        return ClubRefusal(why="signed out", text=f"{why} {text}" if why else text, sign_in=address)

    async def answer(self, t: Translator, server: int | None, asked: ClubRequest) -> ClubSessions | ClubRefusal:
        """Raises CannotTell."""
        if server and asked.link:
            if token := await self._club.sessions.exchange(server, asked.link, self._clock.now()):
                return ClubSessions(sessions=[ClubSession(server=str(server), token=token)])
            return self.refusal(t, t("This link has been used, or is over ten minutes old."))
        if not (self._oauth and asked.code):
            return self.refusal(t)
        user = await self._user(self._oauth, asked.code)
        sessions = await self._sessions(user, server) if user else []
        return ClubSessions(sessions=sessions) if sessions else self.refusal(t, t("Signing in did not work."))

    async def _user(self, oauth: OAuthClient, code: str) -> int | None:
        if not self._throttle.allows("", self._clock.steady()):
            raise CannotTell
        try:
            access_token = await oauth.access_token(code, self._redirect)
            user = await oauth.user(access_token) if access_token else None
        except WrongSecret:
            log.warning("nobody can sign in to the club: Discord does not accept DISCORD_CLIENT_SECRET")
            return None
        except NoAnswer:
            raise CannotTell from None
        return user.id if user else None

    async def _sessions(self, user: int, server: int | None) -> list[ClubSession]:
        """Without a server: those in which they have played, or else the first of a small bot's that has them."""
        servers = [server] if server else self._club.members.servers()
        known = [one for one in servers if self._store.players.find(one, user)]
        sessions = []
        for one in (known or servers)[:_MOST_SERVERS]:
            if token := await self._club.sign_in(one, user):
                sessions.append(ClubSession(server=str(one), token=token))
                if not known:
                    break
        return sessions
