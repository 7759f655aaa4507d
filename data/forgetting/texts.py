"""Taking a person out of what others have typed: reasons, and the titles of tournaments."""

import asyncio
from dataclasses import replace

from data.engine.database import Session
from data.forgetting.stored import rewrite_table, rewrite_tournament, tables_in, tournaments_in
from data.spelling import Eraser


async def clear_notes(tx: Session, server: int, player: int, erase: Eraser) -> None:
    notes = await tx.all("SELECT id, subject_id, reason FROM admin_log WHERE server_id = ? AND reason != ''", server)

    def changes() -> list[tuple[str, int]]:
        cleared = ((id, reason, "" if subject == player else erase(reason)) for id, subject, reason in notes)
        return [(new, id) for id, old, new in cleared if new != old]

    tx.queue_many("UPDATE admin_log SET reason = ? WHERE id = ?", await asyncio.to_thread(changes))


async def clear_titles(tx: Session, server: int, erase: Eraser) -> dict[int, str]:
    """Each table and thread of a tournament has a copy of its title. Returns the new titles by tournament."""
    titles, rows = {}, await tx.all("SELECT state FROM tournaments WHERE server_id = ?", server)
    cleared = await asyncio.to_thread(
        lambda: [(tournament, erase(tournament.name)) for tournament in tournaments_in(rows)]
    )
    for tournament, title in cleared:
        if title == tournament.name:
            continue
        titles[tournament.id] = title
        rewrite_tournament(tx, replace(tournament, name=title))
        for pairing in (pairing for round in tournament.played for pairing in round.pairings):
            for state in tables_in(await tx.all("SELECT state FROM tables WHERE id = ?", pairing.table)):
                rewrite_table(tx, replace(state, fixture=state.fixture and replace(state.fixture, name=title)))
            tx.queue("UPDATE threads SET name = ? WHERE id = ?", title, pairing.channel)
    return titles
