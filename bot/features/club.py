"""`/club`, and the club's pages."""

from bot.chat import club as chat_club
from bot.chat.club.members import DiscordMembers
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts
from bot.hall.club.club import Club
from bot.web.activity.oauth_client import OAuthClient
from bot.web.club.routes import ClubRoutes
from bot.web.club.shell import add_shell
from bot.web.club.sign_in import ClubSignIn
from data.club.rating_history import RatingHistory
from data.engine.database import Session

_HOUR = 3600


def register(parts: Parts) -> None:
    client, hall, store, clock = parts.client, parts.hall, parts.store, parts.clock
    club = hall.services.add(Club(DiscordMembers(client, parts.chat), store, clock))
    if web := parts.web:
        oauth = None
        if secret := client.config.discord_client_secret:
            assert client.application_id and client.http.token
            oauth = OAuthClient(client.application_id, client.http.token, secret.get_secret_value())
        ratings = hall.services.add(RatingHistory(store.database, hall.search_pools.before_leisure))

        async def linked(tx: Session, _named: int, member: int) -> None:
            ratings.note_link(tx, store.players[member].server)

        store.players.on_link.append(linked)
        ClubRoutes(web, ClubSignIn(web, oauth, club, store, clock), hall, store, clock)
        add_shell(web.site.app)
        hall.scheduler.every(_HOUR, "club sessions", lambda: club.sessions.drop_expired(clock.now()))
    add_controls(parts.chat, chat_club)
    parts.check_shows(chat_club)
    parts.cogs.append("cogs.club")
    parts.forget_me_erases("club_sessions", "shared_hands")
