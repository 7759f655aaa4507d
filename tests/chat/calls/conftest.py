import discord
import pytest

from tests.harness.world import Message


class Caller:
    """What people do and see of calls."""

    def __init__(self, world):
        self.world = world

    def dms(self, person):
        backend = self.world.env.backend
        stored = backend.messages.get(backend.dm_channels.get(person.id), {}).values()
        return self.world.having("calls-stop", [Message(self.world.env, message) for message in stored])

    def refuse_dms(self, person):
        """Returns a function that counts the attempts."""
        env = self.world.env
        path = f"/channels/{env.backend.get_dm_channel(person.id).id}/messages"
        env.inject_error("POST", path, status=403, code=50007, times=None)
        return lambda: sum(request.method == "POST" and request.path.endswith(path) for request in env.http_requests)

    def private_channel(self, *people):
        guild = self.world.guild
        overwrites = dict.fromkeys((*people, guild.me), discord.PermissionOverwrite(view_channel=True))
        overwrites[guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        return guild.create_text_channel("secret", overwrites=overwrites)

    async def opt_in(self, person, way, hours=range(24), **menus):
        screen = await self.world.pick(person, await self.world.slash(person, "calls settings"), "calls-way", way)
        for menu, values in {"hours": hours, **menus}.items():
            screen = await self.world.pick(person, screen, f"calls-{menu}", *map(str, values))
        return screen

    async def call(self, person, channel=None):
        await self.world.slash(person, "okey join", channel)
        return await self.world.click(person, self.world.board(channel), "Call for players")

    def asking(self, channel=None):
        return self.world.having("calls-busy", self.world.public(channel))

    def asked(self, channel=None):
        text = " ".join(message.content for message in self.asking(channel))
        return [person for person in self.world.people if f"<@{person.id}>" in text]

    async def ready(self, *people, channel=None):
        for person in people:
            (message,) = [message for message in self.asking(channel) if f"<@{person.id}>" in message.content]
            answer = await self.world.click(person, message, "Ready")
        return answer


@pytest.fixture
def caller(world):
    return Caller(world)
