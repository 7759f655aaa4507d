"""Forget-me deletes a person's own tables, which are nobody else's matches."""

from data.engine.database import Session
from data.players import Player
from okey.learn.coached import coached_channel
from okey.solo.tables import private_channel


async def delete_own_tables(tx: Session, player: Player) -> None:
    for channel in (private_channel(player.id), coached_channel(player.id)):
        tx.queue("DELETE FROM tables WHERE server_id = ? AND channel_id = ?", player.server, channel)
