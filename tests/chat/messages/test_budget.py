import asyncio

import pytest

from bot.chat.messages.budget import Budget, Pace


async def test_beyond_the_burst_requests_queue_and_new_messages_go_before_redrawing():
    budget, order = Budget(), []

    async def spend(name, urgent):
        await budget.spend(urgent)
        order.append(name)

    await asyncio.gather(*(spend("edit", False) for _ in range(Budget.burst + 3)), spend("post", True))
    assert order == ["edit"] * Budget.burst + ["post"] + ["edit"] * 3
    assert Budget.burst + Budget.rate <= 50


async def test_the_table_that_was_drawn_longest_ago_is_redrawn_first():
    budget, order = Budget(), []

    async def redraw(drawn_at):
        await budget.spend(urgent=False, drawn_at=drawn_at)
        order.append(drawn_at)

    for _ in range(Budget.burst + 1):
        await budget.spend(urgent=True)
    await asyncio.gather(*map(redraw, (3, 1, 4, 2)))
    assert order == [1, 2, 3, 4]


def test_a_loop_that_stays_late_slows_redrawing_until_it_has_caught_up():
    pace = Pace()
    assert pace.slowing(late=0.02) == 0
    for _ in range(50):
        slowing = pace.slowing(late=0.5)
    assert slowing == pytest.approx(0.25, abs=0.001)
    assert [pace.slowing(late=0.001) > 0 for _ in range(20)] == [True] * 7 + [False] * 13
