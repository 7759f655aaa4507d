"""Forget-me deletes a person's own tables, which are nobody else's matches."""

from data.engine.database import Session
from data.players import Player
from okey.solo.tables import private_channel


async def delete_own_tables(tx: Session, player: Player) -> None:
    tx.queue("DELETE FROM tables WHERE server_id = ? AND channel_id = ?", player.server, private_channel(player.id))
