"""Closing a match in the league, and noting how it moved its players."""

from data.database import Session
from data.league import ledger
from data.league.entries import match_entries
from data.league.ratings import Rating
from data.league.standings import standings
from okey.table.state import Movement, TableState


async def close_match(tx: Session, state: TableState, now: float) -> tuple[Movement, ...]:
    rows = await tx.all(
        "SELECT player_id, sum(points), count(*) FROM ledger WHERE table_id = ? AND kind = 'hand' GROUP BY 1", state.id
    )
    if not rows:
        return ()
    earned = {player: points for player, points, _ in rows}
    played = {player: hands for player, _, hands in rows}
    before = {row.player: row for row in await standings(tx, state.server, state.game_name, state.season)}
    await ledger.post(tx, match_entries(state, now))
    # The standings as they would be without this match.
    without = {
        player: row.points - earned.get(player, 0) for player, row in before.items() if row.hands != played.get(player)
    }
    movements = []
    for row in await standings(tx, state.server, state.game_name, state.season):
        if row.player in earned:
            old, rating = without.get(row.player), row.rating or Rating()
            movements.append(
                Movement(
                    player=row.player,
                    points=earned[row.player],
                    place=row.place,
                    place_before=None if old is None else 1 + sum(other > old for other in without.values()),
                    rating=row.rating.shown if row.rating else None,
                    rating_change=rating.shown - (before[row.player].rating or Rating()).shown,
                    provisional=rating.provisional,
                )
            )
    return tuple(movements)
