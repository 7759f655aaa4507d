"""Leaving out of the gateway's events what the bot never reads, before discord.py makes objects of it."""

from typing import Any

from bot.chat.core.request import ChatClient
from bot.chat.messages.discord_internals import event_parsers, has_listener

_TEXT = 10


def skip_unread(bot: ChatClient) -> None:
    """A program that adds controls or listeners of its own to the bot still gets its events whole."""
    parsers = event_parsers(bot)
    interaction, update = parsers["INTERACTION_CREATE"], parsers["MESSAGE_UPDATE"]

    def with_only_text(data: dict[str, Any]) -> None:
        """A click comes with its whole message, which a rack's writer then keeps for as long as the token."""
        name = data.get("data", {}).get("custom_id", "").partition(":")[0]
        if (message := data.get("message")) and name in bot.chat.controls:
            parts = [part for part in message.get("components", ()) if part["type"] == _TEXT]
            data = {**data, "message": {**message, "components": parts, "attachments": []}}
        interaction(data)

    def if_listened_for(data: dict[str, Any]) -> None:
        """Each of our own edits comes back as an event."""
        if has_listener(bot, "raw_message_edit"):
            update(data)

    parsers.update(INTERACTION_CREATE=with_only_text, MESSAGE_UPDATE=if_listened_for)
