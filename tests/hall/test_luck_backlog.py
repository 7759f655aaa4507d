"""How fast waiting hands are worked out, by how busy the bot is."""

from types import SimpleNamespace

import pytest

from bot.hall.luck import backlog
from bot.hall.runtime.scheduler import Scheduler

pytestmark = pytest.mark.luck

HAND_SECONDS, HOUR = 0.5, 3600


@pytest.mark.parametrize(
    ("load", "has_workers", "share"),
    [(0.05, True, 1 / 3), (0.05, False, 1 / 3), (0.3, True, 0.1), (0.3, False, 0), (0.6, True, 0)],
)
async def test_the_share_of_an_hour_that_goes_to_an_endless_queue(monkeypatch, load, has_workers, share):
    now = worked = 0

    async def newest():
        return "a hand"

    async def split(_):
        nonlocal now, worked
        now, worked = now + HAND_SECONDS, worked + HAND_SECONDS

    monkeypatch.setattr(backlog, "process_time", lambda: load * now)
    clock = SimpleNamespace(now=lambda: now, steady=lambda: now)
    splitter = SimpleNamespace(queue=SimpleNamespace(newest=newest), split=split)
    job = backlog.Backlog(splitter, Scheduler(clock, None), clock, has_workers)
    while now < HOUR:
        now = await job.run()
    assert worked / HOUR == pytest.approx(share, rel=0.02)
