"""Asking for a hint again costs nothing."""

import asyncio

from okey.classic.game import Classic


async def test_a_hint_is_searched_once_a_position(bare, monkeypatch):
    searched, advise = [], Classic.hint
    monkeypatch.setattr(Classic, "hint", lambda game, view: searched.append(view) or advise(game, view))
    await bare.set(hints="always")
    table = await bare.start()
    for position in (1, 2):
        player = table.state.seat(table.feed.public.on_turn).player
        hints = [*await asyncio.gather(*(table.hint(player) for _ in range(6))), await table.hint(player)]
        assert len(searched) == position
        assert {advice.move for _, advice in hints} == {table.state.game.choose(hints[0][0].hand, "hard")}
        await bare.move(table)
