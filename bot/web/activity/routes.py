"""The two requests by which the Activity's page signs in."""

from aiohttp import web
from pydantic import ValidationError

from bot.web.activity.sign_in import Claim, SignIn
from bot.web.server.site import Site

_NO_STORE = {"Cache-Control": "no-store"}


def add_routes(site: Site, sign_in: SignIn) -> None:
    async def application(_: web.Request) -> web.Response:
        return web.json_response({"application": str(sign_in.application)}, headers=_NO_STORE)

    async def claim(request: web.Request) -> web.Response:
        try:
            claimed = Claim.model_validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest(text="A sign-in is JSON with a code, an instance and a language.") from None
        site.limiter.renew(request.transport)
        # A refusal is a 200 too: a proxy may put a page of its own in the place of an error's words.
        return web.json_response((await sign_in.answer(claimed)).model_dump(), headers=_NO_STORE)

    site.frame_origin = sign_in.origin
    site.app.router.add_get("/activity", application)
    site.app.router.add_post("/activity", claim)
    site.app.on_cleanup.append(lambda _: sign_in.close())
