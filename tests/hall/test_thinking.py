"""Long work holds up no short work. `benchmarks.neighbours` has the times."""

import asyncio
import threading

from bot.hall import reviews
from data.admin_log import Note
from data.league import replay
from okey.yuzbir.game import Yuzbir
from tests.harness.bare_hall import HERE, SERVER

ELSEWHERE = HERE._replace(channel=11)


class Held:
    """Makes a function wait in its thread, as if it were very slow, until it is let go."""

    def __init__(self, monkeypatch, owner, name):
        self.calls, self._go, self.reached = [], threading.Event(), asyncio.Event()
        real, loop = getattr(owner, name), asyncio.get_running_loop()

        def held(*arguments):
            assert threading.current_thread() is not threading.main_thread()
            self.calls.append(arguments)
            loop.call_soon_threadsafe(self.reached.set)
            assert self._go.wait(30)
            return real(*arguments)

        monkeypatch.setattr(owner, name, held)

    def let_go(self):
        self._go.set()


async def finish_match(bare):
    table = await bare.start(2, "quick", computers=0)
    while bare.table:
        await (bare.move(table) if table.timer.wait.player else bare.wait(10))
    return table.state


async def others_play_on(bare):
    """A person's move and hint, a time-out, and computer players."""
    table = await bare.start(1, place=ELSEWHERE, level="easy")
    while not table.timer.wait.player:
        await bare.wait(2)
    assert (await table.hint(table.timer.wait.player))[1].move
    await bare.move(table)
    await bare.wait(70)
    assert table.now.hand.table.discards >= 4


async def test_reviews_hold_up_nobody_and_each_is_worked_out_once(bare, monkeypatch):
    state = await finish_match(bare)
    past, held = await bare.store.history.past_hand(SERVER, table=state.id), Held(monkeypatch, reviews, "slip_at")
    asked = [asyncio.create_task(bare.hall.reviews.slips(past, player)) for player in state.people * 3]
    await held.reached.wait()
    await others_play_on(bare)
    asked.pop(0).cancel()
    held.let_go()
    await asyncio.gather(*asked, bare.hall.reviews.slips(past, state.people[0]))
    assert sorted(step for *_, step in held.calls) == list(range(len(past.record.moves)))


async def test_the_search_for_a_finish_holds_up_nobody_and_is_made_once_a_move(bare, monkeypatch):
    await bare.set(turn_seconds=3600)
    table, held = await bare.start(preset="101"), Held(monkeypatch, Yuzbir, "search")
    await bare.set(turn_seconds=60)
    racks = [asyncio.create_task(table.window.rack(table.timer.wait.player)) for _ in range(3)]
    await held.reached.wait()
    await others_play_on(bare)
    held.let_go()
    assert all(view.best for view in await asyncio.gather(*racks))
    await bare.move(table)
    assert len(held.calls) == 1


async def test_a_void_holds_up_nobody_and_counts_the_matches_that_end_meanwhile(bare, monkeypatch):
    monkeypatch.setattr(replay, "_PAGE", 3)
    _, voided, _ = [await finish_match(bare) for _ in range(3)]
    held = Held(monkeypatch, replay, "rate")
    void = asyncio.create_task(bare.store.corrections.void(SERVER, voided.id, None, Note(0, None, "void")))
    await held.reached.wait()
    await finish_match(bare)
    held.let_go()
    assert await void == 1
    standings = await bare.store.league.standings(SERVER, "classic", 0)
    assert [row.rating.matches for row in standings] == [3, 3]
    async with bare.store.database.transaction() as tx:
        await replay.rebuild(tx)
    assert await bare.store.league.standings(SERVER, "classic", 0) == standings
