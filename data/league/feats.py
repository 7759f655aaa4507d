"""The feats that people have done. They are a person's own, and no part of the ledger."""

from collections.abc import Iterable, Sequence

from data.engine.database import Session
from okey.table.feats import FEATS, Deed, Feat


def record(tx: Session, table: int, hand: int, deeds: Sequence[Deed]) -> None:
    tx.queue_many(
        """INSERT INTO feats
           SELECT id, ?2, ?4, ?3, ?5, NOT EXISTS (SELECT 1 FROM feats WHERE player_id = ?1 AND feat = ?2)
           FROM players WHERE id = ?1 AND user_id IS NOT NULL""",
        ((*deed, table, hand) for deed in deeds),
    )


def take_back(tx: Session, table: int, hands: Iterable[int | None]) -> None:
    """Remove all that rests on some voided hands."""
    tx.queue_many(
        "DELETE FROM feats WHERE table_id = ? AND ? BETWEEN first_hand AND hand", ((table, hand) for hand in hands)
    )


async def held_by(session: Session, player: int) -> list[Feat]:
    """Not yet those of a duplicate deal that is still being played elsewhere."""
    found = await session.all(
        """SELECT DISTINCT feat FROM feats WHERE player_id = ?
           AND NOT EXISTS (SELECT 1 FROM sealed_hands AS s WHERE s.table_id = feats.table_id AND s.number = hand)""",
        player,
    )
    return [feat for feat in FEATS if (feat,) in found]


async def new_in(session: Session, table: int, hand: int) -> tuple[tuple[int, str], ...]:
    """Each player's feats that they did for the first time in a hand."""
    sql = "SELECT player_id, feat FROM feats WHERE table_id = ? AND hand = ? AND is_new ORDER BY player_id, feat"
    return tuple(await session.all(sql, table, hand))
