"""People who hold one tournament after another."""

import asyncio
import re

from tests.harness.chaos.chat import Reckless


class Club(Reckless):
    def __init__(self, discord, journal, server, users, clicking, plans, seed):
        """`plans` are options of `/tournament create`. Each is tried until it has had its night."""
        super().__init__(discord, journal, server, users, clicking, seed=seed)
        self._plans, self._seed, self.opens_tables = plans, seed, True

    async def play(self):
        tended, started = set(), set()
        async with asyncio.TaskGroup() as tables:
            while True:
                for thread in self.discord.threads[self.server]:
                    if thread.id not in tended and (call := self._latest(thread.id, "this is your table")):
                        tended.add(thread.id)
                        tables.create_task(self._play_in(thread, call))
                notice = self._latest(self.channel, "🏆")
                buttons = {control.get("custom_id", "") for control in notice.controls} if notice else set()
                if start := next((id for id in self._offered() - started if id.startswith("cup-start")), None):
                    await self._enter_and_start()
                    started.add(start)
                elif self.opens_tables and not any(id.startswith("cup-join") for id in buttons):
                    plan = self._plans[len(started) % len(self._plans)]
                    await self.say(self.users[0], "tournament create", name="Friday", **plan)
                    await asyncio.sleep(0.5)
                await asyncio.sleep(0.1)

    def _offered(self):
        """Not only by the latest notice: the last night's podium, posted late, can lie below the next sign-up."""
        public = (message for message in self.discord.messages[self.channel].values() if not message.viewer)
        return {control.get("custom_id", "") for message in public for control in message.controls}

    def _latest(self, channel, words):
        messages = reversed(self.discord.messages[channel].values())
        return next((message for message in messages if not message.viewer and words in message.text), None)

    async def _enter_and_start(self):
        await asyncio.gather(*(self.insist(user, "tournament join", "You are in") for user in self.users))
        await asyncio.gather(*(page.open_afresh() for page in self.pages))
        await self.insist(self.users[0], "tournament start", "started")

    async def _play_in(self, thread, call):
        users = [int(user) for user in re.findall(r"<@(\d+)>", call.text)]
        clicking = [user for user in users if user in self.clicking]
        crowd, ready = Reckless(self.discord, self.journal, thread, users, clicking, seed=self._seed), call.controls[0]
        await asyncio.gather(*(crowd.press(user, call, ready["custom_id"]) for user in users))
        if clicking:
            await crowd.play()
