"""A tournament on the simulated Discord, with a crowd that does as its messages say."""

import csv
import io

from simcord.builders import ChannelHandle

from bot.hall.tournament.tournaments import Tournaments
from okey.table.waits import BREAK_SECONDS, COMPUTER_SECONDS
from okey.tournament import rounds


class TournamentCrowd:
    def __init__(self, world):
        self.world = world

    def crowd(self, count):
        world = self.world
        world.people += [world.member(f"P{number}") for number in range(len(world.people), count)]
        return world.people[:count]

    async def create(self, people=0, **options):
        reply = await self.world.slash(
            self.world.admin, "tournament create", **{"name": "Friday", "hands": 1, **options}
        )
        for person in self.crowd(people):
            await self.world.click(person, self.message, "Join")
        return reply

    async def start(self, people, **options):
        await self.create(people, **options)
        return await self.world.slash(self.world.admin, "tournament start")

    @property
    def message(self):
        (message,) = [message for message in self.world.public() if " a round" in message.content]
        return message

    @property
    def state(self):
        return self.world.bot.hall.services[Tournaments].at(self.world.guild.id, self.world.channel.id).state

    async def stored(self):
        return await self.world.bot.store.tournaments.latest(self.world.guild.id, self.world.channel.id)

    @property
    def tables(self):
        return [table for table in self.world.bot.hall if table.state.fixture]

    def thread(self, table):
        world = self.world
        return ChannelHandle(world.env, world.guild, world.env.backend.get_channel(table.state.channel))

    def people_at(self, table):
        return [person for at in table.state.all_seats if (person := self.world.person_at(at, table))]

    def table_of(self, person):
        return next((table for table in self.tables if person in self.people_at(table)), None)

    async def ready(self, but=(), tables=None):
        for table in tables or self.tables:
            thread = self.thread(table)
            (call,) = [message for message in self.world.public(thread) if "this is your table" in message.content]
            for person in self.people_at(table):
                assert f"<@{person.id}>" in call.content
                if person not in but:
                    await self.world.click(person, call, "Ready")

    async def declare(self, tables=None):
        """In a deal that is rigged for the starter to win."""
        for table in tables or self.tables:
            at = table.now.on_turn
            if at is not None and (person := self.world.person_at(at, table)) and table.state.seat(at).status == "here":
                await self.world.slash(person, "declare", self.thread(table))
        await self.world.wait(COMPUTER_SECONDS)

    async def play_hand(self, table, level="easy"):
        """As a computer player would. The moves go straight to the hall, which is quicker than commands."""
        number = table.state.hand
        while table.state.hand == number and (at := table.now.on_turn) is not None:
            seat, hand = table.state.seat(at), table.now.hand
            if seat.player and seat.status == "here":
                move = table.state.game.choose(hand.view(hand.table.turn), level)
                with self.world.env._bot_scope():
                    await table.play(seat.player, [move], table.state.move, sure=True)
            else:
                await self.world.wait(COMPUTER_SECONDS)
        await self.world.env.settle()

    async def next_hand(self):
        await self.world.wait(BREAK_SECONDS)

    async def next_round(self):
        await self.world.wait(rounds.BREAK_SECONDS)

    async def export(self):
        (file,) = (await self.world.slash(self.world.ayse, "tournament export")).attachments
        return list(csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig"))))
