"""The edits that every move makes, through discord.py's transport but not its models.

Its own methods have Discord send the message back, and build an object for every button in it, which nobody reads.
"""

from typing import Any

import discord

from bot.chat.messages.discord_internals import (
    Route,
    handle_message_parameters,
    http_of,
    interaction_message_response_params,
    request_by_token,
)
from bot.chat.messages.screen import Screen

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_MESSAGE = "/webhooks/{webhook_id}/{webhook_token}/messages/"


def _arguments(screen: Screen) -> dict[str, Any]:
    return {**screen.to_edit(), "allowed_mentions": discord.AllowedMentions.none()}


async def answer_with_edit(interaction: discord.Interaction[Any], screen: Screen) -> bool:
    """Change the message that was clicked, as the first answer."""
    kind = discord.InteractionResponseType.message_update.value
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    await request_by_token(interaction, route, interaction_message_response_params(type=kind, **_arguments(screen)))
    return True


async def edit_by_token(interaction: discord.Interaction[Any], screen: Screen, follow_up: int | None = None) -> int:
    """Change a token's original response, or one of its follow-ups. Returns the message's id."""
    path = _MESSAGE + ("{message_id}" if follow_up else "@original")
    route = Route(
        "PATCH", path, webhook_id=interaction.application_id, webhook_token=interaction.token, message_id=follow_up
    )
    return int((await request_by_token(interaction, route, handle_message_parameters(**_arguments(screen))))["id"])


async def edit_in_channel(channel: discord.PartialMessageable, message: int, screen: Screen) -> None:
    with handle_message_parameters(**_arguments(screen)) as parameters:
        await http_of(channel).edit_message(channel.id, message, params=parameters)
