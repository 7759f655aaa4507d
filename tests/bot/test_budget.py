import asyncio

from bot.chat.writers.budget import Budget


async def test_beyond_the_burst_requests_queue_and_new_messages_go_before_redrawing():
    budget, order = Budget(), []

    async def spend(name, urgent):
        await budget.spend(urgent)
        order.append(name)

    await asyncio.gather(*(spend("edit", False) for _ in range(Budget.burst + 3)), spend("post", True))
    assert order == ["edit"] * Budget.burst + ["post"] + ["edit"] * 3
    assert Budget.burst + Budget.rate <= 50
