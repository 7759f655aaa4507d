"""Half of the tables in chat and half on the page, for `benchmarks.load`: how old are the tables that chat follows?"""

import asyncio

from benchmarks import clicks, sockets
from benchmarks.clicks import Played
from benchmarks.rig import Setup, arrive
from tests.harness.process.crowd import Crowd
from tests.harness.process.loopback import Interaction


async def measure(tables: int, preset: str, setup: Setup) -> Played:
    crowds: list[Crowd] = []
    made: list[Interaction] = []
    async with sockets.serving(tables, setup) as (rig, url), sockets.pages_at(url) as pages:

        async def sit_down(table: int) -> None:
            if table < tables // 2:
                await pages.sit_down(await sockets.greetings(rig, table, preset, setup))
            else:
                crowds.append(crowd := Crowd(rig.discord, table, preset=preset))
                await crowd.sit_down(patience=30)
                pages.tasks.append(asyncio.create_task(clicks.play(crowd, made)))

        with rig.seating():
            await arrive(range(tables), sit_down)
            await clicks.first_posts(crowds)
        await asyncio.sleep(2 * clicks.SETTLING_SECONDS)
        name = setup.named(f"{preset}, half on the page")
        return await clicks.measure(rig, name, tables, crowds, made, setup.seconds)
