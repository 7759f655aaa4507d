"""Two friends who play one challenge after another, and the audit of those."""

import json

from tests.harness.chaos.chat import Reckless
from tests.harness.chaos.rows import rows
from tests.harness.process.loopback import User

_NONE_LEFT = "no challenge for you"


class Challengers(Reckless):
    def __init__(self, discord, journal, server, seed):
        users = [10**12 + 10 * server + number for number in range(2)]
        super().__init__(discord, journal, server, users, users, "101_quick", seed)
        self.is_done = False

    async def _look(self):
        for user in self.users:
            if _NONE_LEFT not in (text := await self.say(user, "challenge play")):
                self.journal.counts["looks at a challenge's rack"] += "Your turn" in text
                return True
        self.is_done = not self.opens_tables
        if self.opens_tables:
            terms = {"opponent": User(self.users[1]), "preset": self.dice.choice(["101_quick", "quick"]), "hands": 1}
            await self.say(self.users[0], "challenge create", **terms)
        return True

    async def audit(self, database, found):
        """Each was played once by both and by the coach, on one deal, and then scored and announced."""
        server = self.discord.guild_id(self.server)
        for id, stage in await rows(database, f"SELECT id, stage FROM challenges WHERE server_id = {server}"):
            scores = await rows(database, f"SELECT score FROM challenge_entries WHERE challenge_id = {id}")
            deals = await rows(
                database,
                f"SELECT h.deal FROM challenge_lines JOIN hands h USING (table_id) WHERE challenge_id = {id}"
                f" UNION ALL SELECT record FROM coach_lines WHERE challenge_id = {id}",
            )
            racks = [json.loads(deal)["racks"] for (deal,) in deals]
            assert racks == racks[:1] * 3 != [], f"challenge {id} has {len(racks)} lines, or they differ in their deal"
            is_scored = len(scores) == 2 and (None,) not in scores
            assert stage == "announced" and is_scored, f"challenge {id} is {stage}, with the scores {scores}"
            found["challenges played to their result"] += 1
