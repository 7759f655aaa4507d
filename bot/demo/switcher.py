"""Going from channel to thread in simcord's preview, which by itself shows one channel.

Like `live_preview`, it uses the preview's private parts. A switch rides on the action that changes the viewer, since
that makes the page drop all that it has shown.
"""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import simcord
from simcord.backend.access import can_access_channel


class Switcher:
    def __init__(self, preview: Any) -> None:
        """Before the preview is entered, which starts its server."""
        self._preview, self._home = preview, preview.channel
        self._static, preview._server._static = preview._server._static, self._with_script
        self._payload, preview._page_payload = preview._page_payload, self._with_channels
        self._act, preview._action = preview._action, self._action

    def _channels(self, viewer: Any) -> dict[str, simcord.ChannelHandle]:
        every = (self._home, *self._home.threads)
        return {str(one.id): one for one in every if can_access_channel(self._preview.env, one.id, viewer)}

    async def _with_script(self, request: Any) -> Any:
        response = await self._static(request)
        if request.path == "/app.js":
            response.text += (files("bot.demo") / "switcher.js").read_text("utf-8")
        return response

    def _with_channels(self, page: Any) -> dict[str, Any]:
        listed = [
            {"id": id, "name": one.name, "archived": getattr(one._channel.thread_metadata, "archived", False)}
            for id, one in self._channels(page.viewer).items()
        ]
        return {**self._payload(page), "demoChannels": listed}

    async def _action(self, context: str | None, body: Any) -> Any:
        preview = self._preview
        page = preview._get_page(context)
        # Commands and messages go to the preview's channel, whichever page they come from.
        preview.channel = self._channels(page.viewer).get(str(page.channel_id), self._home)
        generation = page.generation
        try:
            result = await self._act(context, body)
        finally:
            preview.channel = self._home
        if isinstance(body, Mapping) and body.get("kind") == "viewer" and page.generation != generation:
            wanted = str(body.get("channel_id", page.channel_id))
            page.channel_id = self._channels(page.viewer).get(wanted, self._home).id
            page.target_id, page.window_end_id = preview._initial_target(page.viewer, page.channel_id), None
            preview._publish(page, reason="navigation")
        return result
