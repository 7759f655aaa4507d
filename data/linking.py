"""A named player turns out to be a member, and brings their results."""

from data.admin_log import Note, write_note
from data.engine.database import Session
from data.league import ledger, real_matches
from data.league.replay import voided_hands
from data.store import Store
from okey.games import GAMES


async def _merge_rivalries(tx: Session, named: int, member: int) -> None:
    sql = "SELECT player_id, game, rival_id, hands, wins, losses FROM rivalries WHERE player_id = ?"
    rows = await tx.all(sql, named)
    tx.queue_many(
        "DELETE FROM rivalries WHERE player_id = ? AND game = ? AND rival_id = ?",
        [key for _, game, rival, *_ in rows for key in ((named, game, rival), (rival, game, named))],
    )
    tx.queue_many(
        """INSERT INTO rivalries AS was VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (player_id, game, rival_id)
           DO UPDATE SET hands = was.hands + ?4, wins = was.wins + ?5, losses = was.losses + ?6""",
        [
            row
            for _, game, rival, hands, wins, losses in rows
            if rival != member
            for row in ((member, game, rival, hands, wins, losses), (rival, game, member, hands, losses, wins))
        ],
    )


async def link(store: Store, server: int, named: int, member: int, note: Note) -> bool:
    """False, with nothing changed, if the two sat in one match, or the name is no longer a named player's."""
    async with store.database.transaction() as tx:
        if not store.players[named].is_named or not await real_matches.pass_on(tx, server, named, member):
            return False
        tx.queue("UPDATE ledger SET player_id = ? WHERE player_id = ?", member, named)
        for sums in ("standings", "days"):
            tx.queue(f"DELETE FROM {sums} WHERE player_id IN (?, ?)", named, member)
        tx.queue("UPDATE careers SET practice_hands = 0, practice_wins = 0 WHERE player_id = ?", member)
        tx.queue("DELETE FROM careers WHERE player_id = ?", named)
        for game in GAMES:
            rows = await ledger.entries(tx, "player_id = ? AND game = ?", member, game)
            unrated = {table for table, _ in await voided_hands(tx, server, game)}
            ledger.add_up(tx, rows)
            ledger.count_matches(tx, [row for row in rows if row.table not in unrated])
        await _merge_rivalries(tx, named, member)
        for pass_on in store.players.on_link:
            await pass_on(tx, named, member)
        store.players.erase_named(tx, named)
        write_note(tx, server, note)
    for game in GAMES:
        await store.corrections.rate_again(server, game, [member])
    return True
