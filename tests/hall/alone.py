"""Whole matches through the hall alone: `python -m tests.hall.alone DATABASE PRESET`. It prints what happened."""

import asyncio
import json
import sys
from pathlib import Path

from okey.table.refusal import Refusal
from okey.table.waits import Then
from tests.harness.bare_hall import SERVER, BareHall


async def play(path, preset):
    async with BareHall(path) as bare:
        id = (await bare.start(3, preset, level="easy")).state.id
        time_outs = restarts = 0
        while table := bare.table:
            wait, before = table.timer.wait, table.now
            if before.state.move >= 40 * (restarts + 1):
                await bare.restart()
                restarts += 1
                assert bare.table.now == before
            elif wait.then is Then.END_PAUSE:  # The others are out, and the result waits for the one who is left.
                await table.next_hand(before.state.lone_player, before.state.hand)
            elif wait.then is not Then.TIME_OUT:
                await bare.wait(wait.seconds)
            elif before.state.move % 13 == 0 and not before.state.seat(before.on_turn).missed:
                await bare.wait(wait.seconds - 1)
                assert table.now is before
                await bare.wait(1)
                assert table.state.seat(before.on_turn).missed == 1
                time_outs += 1
            else:
                assert not isinstance(await bare.move(table), Refusal)
        state, hands = await bare.store.history.state(SERVER, id), await bare.store.history.summaries(id)
        standings = await bare.store.league.standings(SERVER, state.game_name, 0)
    return {
        "ending": state.ending,
        "hands": len(hands),
        "time-outs": time_outs,
        "restarts": restarts,
        "standings": {row.player: row.points for row in standings},
        "earned": {player: sum(hand.league.get(player, 0) for hand in hands) for player in state.people},
        "modules": sorted({name.partition(".")[0] for name in sys.modules}),
    }


if __name__ == "__main__":
    import random
    import secrets

    secrets.token_hex = lambda size: random.Random(7).randbytes(size).hex()
    print(json.dumps(asyncio.run(play(Path(sys.argv[1]), sys.argv[2]))))
