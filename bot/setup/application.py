"""The host's application in Discord's Developer Portal: reading it, and setting what the API can set."""

import base64
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.chat.pictures.emoji import draw_face
from bot.text.i18n import for_host

PORTAL = "https://discord.com/developers/applications"
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    manage_roles=True,
    create_events=True,
)
_IN_A_SERVER, _FOR_A_PERSON = "0", "1"
_PATIENCE = aiohttp.ClientTimeout(total=20)


class PortalFault(Exception):
    """The message names the cause and the fix."""


class TokenRejected(PortalFault):
    def __init__(self) -> None:
        super().__init__(
            for_host(
                "Discord rejected DISCORD_TOKEN. Reset the token on your application's Bot page, and paste it again."
            )
        )


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


class Change(NamedTuple):
    text: str
    fields: dict[str, Any]


class Application:
    def __init__(self, token: str) -> None:
        self.token = token
        self._facts: dict[str, Any] = {}

    async def _call(self, method: str, path: str, body: object = None) -> Any:
        """Not through discord.py's client, which the demo has pointed at its simulation."""
        url, headers = f"{discord.http.Route.BASE}{path}", {"Authorization": f"Bot {self.token}"}
        headers["User-Agent"] = f"DiscordBot (okey-bot, {discord.__version__})"
        try:
            async with aiohttp.request(method, url, json=body, headers=headers, timeout=_PATIENCE) as answer:
                if answer.status == 401:
                    raise TokenRejected
                if not answer.ok:
                    reason = f"{answer.status}: {(await answer.text())[:300]}"
                    raise PortalFault(
                        for_host("Discord refused the request ({reason}). Try again in a minute.", reason=reason)
                    )
                return await answer.json(content_type=None)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            reason = type(error).__name__
            raise PortalFault(for_host("Cannot reach Discord ({reason}). Check the network.", reason=reason)) from None

    async def read(self) -> None:
        self._facts = await self._call("GET", "/applications/@me")

    async def servers(self) -> list[str]:
        """The names of some that the bot is in."""
        return [server["name"] for server in await self._call("GET", "/users/@me/guilds?limit=3")]

    @property
    def name(self) -> str:
        return str(self._facts["name"])

    @property
    def invite_link(self) -> str:
        return invite_link(int(self._facts["id"]))

    def page(self, name: str) -> str:
        return f"{PORTAL}/{self._facts['id']}/{name}"

    def _installs(self) -> Change | None:
        """Discord lets only a public bot have the settings that its Add App button follows."""
        present = self._facts.get("integration_types_config") or {}
        wanted = {kind: present.get(kind) or {} for kind in (_IN_A_SERVER, _FOR_A_PERSON)}
        is_there = wanted.keys() <= present.keys()
        if self._facts.get("bot_public"):
            old = wanted[_IN_A_SERVER].get("oauth2_install_params") or {}
            granted = int(old.get("permissions") or 0)
            scopes, needed = {"applications.commands", "bot"}, granted | PERMISSIONS.value
            is_there = is_there and scopes <= set(old.get("scopes") or ()) and needed == granted
            wanted[_IN_A_SERVER] = {"oauth2_install_params": {"scopes": sorted(scopes), "permissions": str(needed)}}
            wanted[_FOR_A_PERSON] = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
        text = for_host(
            "Let servers add it with the `bot` scope and the permissions that it needs, and people add it for `/solo`."
        )
        return None if is_there else Change(text, {"integration_types_config": wanted})

    def changes(self) -> list[Change]:
        """What the host has chosen for themselves stays."""
        found = [installs] if (installs := self._installs()) else []
        if not self._facts.get("icon"):
            icon = f"data:image/png;base64,{base64.b64encode(draw_face('okey')).decode()}"
            found.append(Change(for_host("Give it a tile as its icon."), {"icon": icon}))
        if not self._facts.get("description"):
            about = for_host("Play Okey and 101 with friends. Type /okey join, or /solo to play alone.")
            found.append(Change(for_host("Describe it as “{about}”", about=about), {"description": about}))
        return found

    async def apply(self, changes: list[Change]) -> None:
        fields = {name: value for change in changes for name, value in change.fields.items()}
        self._facts = await self._call("PATCH", "/applications/@me", fields)

    @property
    def lacks_bot_scope(self) -> bool:
        """Its Add App button would then install commands that cannot post a table."""
        in_a_server = (self._facts.get("integration_types_config") or {}).get(_IN_A_SERVER) or {}
        settings = in_a_server.get("oauth2_install_params") or self._facts.get("install_params")
        return settings is not None and "bot" not in settings["scopes"]

    def by_hand(self) -> list[str]:
        """What keeps the bot from working, and only the Portal's own pages can mend."""
        found = []
        if self._facts.get("bot_require_code_grant"):
            found.append(
                for_host(
                    "Turn off Requires OAuth2 Code Grant, or the bot can never join a server: {link}",
                    link=self.page("bot"),
                )
            )
        if self._facts.get("interactions_endpoint_url"):
            found.append(
                for_host(
                    "Empty Interactions Endpoint URL, or no command reaches the bot: {link}",
                    link=self.page("information"),
                )
            )
        return found
