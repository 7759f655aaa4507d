"""What Discord says of a sign-in.

These calls go past discord.py, which would try them again and sleep through rate limits, at a stranger's bidding.
"""

import asyncio
from typing import Any, TypeVar

import aiohttp
import discord
from pydantic import BaseModel, ValidationError

from bot.web.server import limits

Answer = TypeVar("Answer", bound=BaseModel)


class NoAnswer(Exception):
    """Discord is down, slow or limiting us. The message is fit for the log."""


class WrongSecret(Exception):
    """Discord does not accept DISCORD_CLIENT_SECRET."""


class Location(BaseModel):
    channel_id: int
    guild_id: int | None = None


class Instance(BaseModel):
    location: Location
    users: list[int]


class User(BaseModel):
    id: int
    username: str
    global_name: str | None = None
    locale: str = ""
    avatar: str | None = None


class Member(BaseModel):
    nick: str | None = None


class Channel(BaseModel):
    parent_id: int | None = None


class _Grant(BaseModel):
    access_token: str


class OAuthClient:
    """Each question gives None if Discord knows of no such thing, and may raise NoAnswer."""

    def __init__(self, application: int, token: str, secret: str) -> None:
        self.application, self._as_bot, self._secret = application, f"Bot {token}", secret
        self._quiet_until: dict[type, float] = {}
        """By kind of answer, after a 429."""
        self._http: aiohttp.ClientSession | None = None

    async def aclose(self) -> None:
        if self._http:
            await self._http.close()

    async def instance(self, id: str) -> Instance | None:
        return await self._ask(Instance, f"/applications/{self.application}/activity-instances/{id}", self._as_bot)

    async def access_token(self, code: str, redirect: str | None = None) -> str | None:
        """`redirect` is where Discord sent a browser with the code. May raise WrongSecret."""
        where = {"redirect_uri": redirect} if redirect else {}
        return await self._grant(grant_type="authorization_code", code=code, **where)

    async def try_secret(self) -> bool:
        """Whether Discord grants a token for the secret alone. May raise WrongSecret."""
        return await self._grant(grant_type="client_credentials", scope="identify") is not None

    async def user(self, access_token: str) -> User | None:
        return await self._ask(User, "/users/@me", f"Bearer {access_token}")

    async def member(self, server: int, user: int) -> Member | None:
        return await self._ask(Member, f"/guilds/{server}/members/{user}", self._as_bot)

    async def channel(self, id: int) -> Channel | None:
        return await self._ask(Channel, f"/channels/{id}", self._as_bot)

    async def _grant(self, **form: str) -> str | None:
        form |= {"client_id": str(self.application), "client_secret": self._secret}
        grant = await self._ask(_Grant, "/oauth2/token", form=form)
        return grant.access_token if grant else None

    async def _ask(
        self, kind: type[Answer], path: str, authority: str | None = None, form: dict[str, str] | None = None
    ) -> Answer | None:
        loop = asyncio.get_running_loop()
        if loop.time() < self._quiet_until.get(kind, 0):
            raise NoAnswer("a rate limit")
        status, body = await self._call(path, authority, form)
        said = body if isinstance(body, dict) else {}
        if status == 429:
            wait = said.get("retry_after")
            longest = limits.DISCORD_PAUSE_SECONDS
            self._quiet_until[kind] = loop.time() + (min(wait, longest) if isinstance(wait, int | float) else longest)
        if form and (status == 401 or said.get("error") == "invalid_client"):
            raise WrongSecret
        if status in (400, 401, 403, 404):
            return None
        if status != 200:
            raise NoAnswer(f"HTTP {status}")
        try:
            return kind.model_validate(said)
        except ValidationError:
            raise NoAnswer("an answer of an unknown form") from None

    async def _call(self, path: str, authority: str | None, form: dict[str, str] | None) -> tuple[int, Any]:
        self._http = self._http or aiohttp.ClientSession(
            headers={"User-Agent": f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"},
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        method, address = "POST" if form else "GET", discord.http.Route.BASE + path
        headers = {"Authorization": authority} if authority else {}
        try:
            async with (
                asyncio.timeout(limits.DISCORD_CALL_SECONDS),
                self._http.request(method, address, headers=headers, data=form, allow_redirects=False) as answer,
            ):
                return answer.status, await answer.json() if answer.content_type == "application/json" else None
        except (aiohttp.ClientError, OSError, ValueError) as fault:
            raise NoAnswer(type(fault).__name__) from None
