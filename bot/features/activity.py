"""The graphical table as a Discord Activity, for a host who has given the client secret."""

from bot.features.parts import Parts
from bot.hall.tournament.tournaments import Tournaments
from bot.web.activity.admission import Admission
from bot.web.activity.oauth_client import OAuthClient
from bot.web.activity.routes import add_routes
from bot.web.activity.sign_in import SignIn


def register(parts: Parts) -> None:
    client, web = parts.client, parts.web
    if web and (secret := client.config.discord_client_secret):
        assert client.application_id and client.http.token
        oauth = OAuthClient(client.application_id, client.http.token, secret.get_secret_value())
        admission = Admission(client, oauth, parts.hall, parts.hall.services[Tournaments], parts.store, parts.clock)
        sign_in = SignIn(oauth, admission, web.relay)
        add_routes(web.site, sign_in)
        client.expect_activity = sign_in.expect
