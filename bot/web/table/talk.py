"""Table talk as one page hears it."""

from collections.abc import Collection, Sequence

from bot.hall.table.feed import TableFeed
from bot.text.table.talk import remark_text
from bot.web.protocol import client_messages, server_messages
from bot.web.server.connection import PageConnection
from data.players import Players

_FRESH_SECONDS = 5.0
_SILENCE = server_messages.Talk(remarks=[], muted=[])


def _stored_player(connection: PageConnection, players: Players) -> int | None:
    player = connection.player
    return player if player and not connection.guest_at and not players.is_forgotten(player) else None


def _muted(connection: PageConnection, players: Players) -> Collection[int]:
    player = _stored_player(connection, players)
    return players[player].preferences.muted if player else connection.muted


def talk_part(
    connection: PageConnection, feed: TableFeed, players: Players, names: Sequence[str]
) -> server_messages.Talk:
    muted = _muted(connection, players)
    remarks = [
        server_messages.Remark(
            number=remark.number,
            seat=remark.seat,
            phrase=remark.phrase,
            to=remark.to,
            text=remark_text(connection.t, remark, names),
        )
        for remark in feed.talk.recent(_FRESH_SECONDS)
        if remark.player not in muted
    ]
    seats = [at for at, seat in enumerate(feed.state.seats) if seat.player in muted]
    return server_messages.Talk(remarks=remarks, muted=seats) if remarks or seats else _SILENCE


async def mute(connection: PageConnection, feed: TableFeed, players: Players, message: client_messages.Mute) -> None:
    chosen = [seat.player for at, seat in enumerate(feed.state.seats) if at == message.seat and seat.player]
    muted = chosen if message.muted else []
    if player := _stored_player(connection, players):
        await players.mute(player, muted, chosen)
        feed.refresh()
    else:
        connection.muted = connection.muted.difference(chosen).union(muted)
        connection.refresh()
