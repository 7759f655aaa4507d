"""An admin who imports one sheet after another and undoes every other one, and the audit of those."""

import asyncio
import json
import random
from collections import Counter
from datetime import date, timedelta

from tests.harness.chaos.chat import Reckless
from tests.harness.chaos.rows import rows

_MATCHES = 55
"""More than one transaction takes."""
_PATIENCE = 5


def _matches(sheet):
    dice = random.Random(sheet)
    return [dice.sample(range(-101, 2000), 3) for _ in range(_MATCHES)]


class Importer(Reckless):
    def __init__(self, discord, journal, server, seed):
        super().__init__(discord, journal, server, [10**12 + 10 * server], [], seed=seed)
        self.opens_tables, self.is_done, self.standing = True, False, []
        """`standing` has the sheets that are imported and not undone."""

    async def play(self):
        sheet = 0
        while self.opens_tables:
            day = date(2001, 1, 1) + timedelta(sheet)
            lines = [f"{day},{number},{','.join(map(str, it))}" for number, it in enumerate(_matches(sheet), 1)]
            file = self.discord.attach("club.csv", "\n".join(["Date,Match,Ali,Veli,Can", *lines]).encode())
            asked = await self._import(file)
            self.journal.counts["sheets imported"] += 1
            if sheet % 2:
                await self._undo(asked)
            else:
                self.standing.append(sheet)
            sheet += 1
            await asyncio.sleep(min(sheet, 8))  # Each undo rates all earlier sheets again.
        self.is_done = True
        await asyncio.Future()

    async def _import(self, file):
        """As the manual says, an admin who hears nothing imports the same file again."""
        while True:
            asked = await self.ask(self.users[0], "okey-admin import", _PATIENCE, file=file, game="101")
            if self.button_of(asked, "import-undo"):
                return asked
            if id := self.button_of(asked, "import-confirm"):
                click = await self.discord.click(self.server, self.users[0], asked.original, id)
                self.journal.counts["imports cut short"] += await self.answer(click, _PATIENCE) is None
            await asyncio.sleep(0.1)

    async def _undo(self, asked):
        for id in [control["custom_id"] for control in asked.original.controls]:
            await self.press(self.users[0], asked.original, id, "is undone")
        self.journal.counts["sheets undone"] += 1

    async def audit(self, database, found):
        summaries = await rows(
            database,
            "SELECT summary FROM hands JOIN tables ON id = table_id"
            f" WHERE server_id = {self.discord.guild_id(self.server)} AND stage = 'closed'",
        )
        stored = Counter(tuple(json.loads(summary)["change"]) for (summary,) in summaries)
        wanted = Counter(tuple(match) for sheet in self.standing for match in _matches(sheet))
        assert stored == wanted, f"imports lack {(wanted - stored).total()} and add {(stored - wanted).total()} matches"
