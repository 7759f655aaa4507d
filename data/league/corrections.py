"""An admin's corrections. Each is new rows in the ledger, with a note of who made it and why."""

import asyncio
from collections import defaultdict
from collections.abc import Collection

from data.admin_log import Note, write_note
from data.engine.database import Database
from data.league import feats, ledger, seasons
from data.league.entries import Entry
from data.league.replay import Elsewhere, Replay, voided_hands


class Corrections:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.elsewhere: Elsewhere = asyncio.to_thread
        self._voiding: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        """One void at a time in a server, since each works from the voids before it."""

    async def adjust(self, server: int, game: str, player: int, points: int, note: Note) -> None:
        async with self._database.transaction() as tx:
            season = (await seasons.current(tx, server)).number
            await ledger.post(tx, [Entry(server, game, season, player, "adjust", note.at, points=points)])
            write_note(tx, server, note)

    async def rate_again(self, server: int, game: str, players: Collection[int]) -> None:
        """Work out a game's ratings, and these players' streaks, after rows were voided or passed on in bulk."""
        async with self._voiding[server]:
            replay = Replay(server, game, players, await voided_hands(self._database.read, server, game))
            await replay.catch_up(self._database.read, self.elsewhere)
            async with self._database.transaction() as tx:
                await replay.catch_up(tx)
                replay.store(tx)

    async def void(self, server: int, table: int, hand: int | None, note: Note) -> int:
        """Cancel a hand, or all of a match's, in the season that it counted for. Returns how many hands."""
        async with self._voiding[server]:
            read = self._database.read
            rows = await ledger.entries(read, "+server_id = ? AND table_id = ?", server, table)
            done = {row.hand for row in rows if row.kind == "void"}
            wrong = [row for row in rows if row.kind == "hand" and hand in (None, row.hand) and row.hand not in done]
            if not wrong:
                return 0
            game = wrong[0].game
            voided = await voided_hands(read, server, game) | {(row.table, row.hand) for row in wrong}
            replay = Replay(server, game, {row.player for row in wrong}, voided)
            await replay.catch_up(read, self.elsewhere)
            async with self._database.transaction() as tx:
                await replay.catch_up(tx)
                await ledger.post(tx, [ledger.reversal(row, note.at) for row in wrong])
                if not done:  # The first void unrates the match, which may have ended since it was read.
                    ledger.count_matches(tx, await ledger.entries(tx, "table_id = ?", table), each=-1)
                replay.store(tx)
                await seasons.correct_winners(tx, server, wrong[0].season)
                feats.take_back(tx, table, {row.hand for row in wrong})
                write_note(tx, server, note)
        return len({row.hand for row in wrong})
