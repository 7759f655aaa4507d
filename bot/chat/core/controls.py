"""Routing a button, menu or form to its action, by its id."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord

from bot.chat.core.request import Request
from bot.text.i18n import N_
from bot.text.user_error import UserError

Action = TypeVar("Action", bound=Callable[..., Awaitable[object]])

_ACTIONS: dict[str, Callable[..., Awaitable[object]]] = {}


def control(name: str) -> Callable[[Action], Action]:
    """Register an action. It gets the request, then the rest of the id's parts as strings."""

    def register(action: Action) -> Action:
        if name in _ACTIONS:
            raise ValueError(
                f"two controls are named {name!r}: {_ACTIONS[name].__qualname__} and {action.__qualname__}"
            )
        _ACTIONS[name] = action
        return action

    return register


def is_routed(id: str) -> bool:
    return id.partition(":")[0] in _ACTIONS


async def route(request: Request) -> None:
    data: Any = request.interaction.data
    name, *arguments = data["custom_id"].split(":")
    if name not in _ACTIONS:
        raise UserError(N_("This button no longer works. Use `/okey table` to see the table."))
    taps, user = request.chat.taps, request.interaction.user.id
    is_button = data.get("component_type") == discord.ComponentType.button.value
    if is_button and taps.is_stray(user, data["custom_id"]):
        return
    request.on_showing = partial(taps.answered, user, data["custom_id"])
    await _ACTIONS[name](request, *arguments)
    if not request.answered:  # What it changed is drawn by a writer.
        request.on_showing()
