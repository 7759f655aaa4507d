"""Routing a button, menu or form to its action, by its id.

discord.py's `DynamicItem` is not used, because it drops a click unanswered if the button has since left its message,
and only logs its errors.
"""

import importlib
import inspect
import pkgutil
from collections.abc import Awaitable, Callable
from functools import partial
from types import ModuleType
from typing import Any, TypeVar

import discord

from bot.chat.core.chat import Chat
from bot.chat.core.request import Request
from bot.text.i18n import N_
from bot.text.user_error import UserError

Action = TypeVar("Action", bound=Callable[..., Awaitable[object]])


def control(name: str) -> Callable[[Action], Action]:
    """Mark the action of the controls whose id starts with `name`. It gets the request, then the id's other parts."""

    def mark(action: Action) -> Action:
        vars(action).setdefault("controls", []).append(name)
        return action

    return mark


def add_controls(chat: Chat, feature: ModuleType) -> None:
    """Route to every marked action in a feature's package."""
    for found in pkgutil.walk_packages(feature.__path__, f"{feature.__name__}."):
        for action in filter(inspect.isfunction, vars(importlib.import_module(found.name)).values()):
            for name in vars(action).get("controls", ()):
                if chat.controls.setdefault(name, action) is not action:
                    raise ValueError(f"two controls are named {name!r}, one of them in {found.name}")


async def route(request: Request) -> None:
    data: Any = request.interaction.data
    name, *arguments = data["custom_id"].split(":")
    if name not in request.chat.controls:
        raise UserError(N_("This button no longer works. Use `/okey table` to see the table."))
    taps, user = request.chat.taps, request.interaction.user.id
    is_button = data.get("component_type") == discord.ComponentType.button.value
    if is_button and taps.is_stray(user, data["custom_id"]):
        return
    request.on_showing = partial(taps.answered, user, data["custom_id"])
    await request.chat.controls[name](request, *arguments)
    if not request.answered:  # What it changed is drawn by a writer.
        request.on_showing()
