"""One interaction, with all that an action needs to carry it out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import discord
from discord.ext import commands

from bot.chat.core.chat import Chat
from bot.chat.messages.reply import Reply
from bot.config import Config
from okey.table.refusal import Refusal, Refused
from okey.table.server_rules import Place

T = TypeVar("T")


class ChatClient(commands.AutoShardedBot):
    """What an interaction's client is known to have."""

    chat: Chat
    config: Config
    expect_activity: Callable[[str], None] | None = None
    """To be told of each instance of the Activity that is launched. None if the host has no Activity."""


if TYPE_CHECKING:
    Interaction = discord.Interaction[ChatClient]
else:
    Interaction = discord.Interaction


class Request(Reply):
    def __init__(self, interaction: Interaction) -> None:
        self.chat = chat = interaction.client.chat
        self.hall = chat.hall
        super().__init__(interaction, chat.store, chat.clock, chat.uploads, chat.entry_ways)

    def service(self, kind: type[T]) -> T:
        """What a feature has registered."""
        return self.hall.services[kind]

    @property
    def asker(self) -> int:
        """Their id as a player. Someone who is not stored gets one that sits nowhere."""
        return player.id if (player := self.player) else 0

    @property
    def place(self) -> Place:
        channel = self.interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        return Place(self.server, self.channel, parent, self.locale)


def unless_refused(outcome: T | Refusal) -> T:
    """The hall's result. Its refusal goes to the error handler, which tells the asker."""
    if isinstance(outcome, Refusal):
        raise Refused(outcome.why, **outcome.facts)
    return outcome
