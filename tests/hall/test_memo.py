import asyncio
import gc

from bot.hall.runtime.memo import Memo
from data.engine.errors import StorageFailed


async def test_work_that_fails_after_its_asker_has_gone_is_not_logged_as_a_crash():
    reported, begun, may_fail = [], asyncio.Event(), asyncio.Event()
    asyncio.get_running_loop().set_exception_handler(lambda _, context: reported.append(context["message"]))

    async def work():
        begun.set()
        await may_fail.wait()
        raise StorageFailed("busy")

    asker = asyncio.create_task(Memo(1).get("past", work))
    await begun.wait()
    asker.cancel()
    await asyncio.wait([asker])
    may_fail.set()
    await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
    del asker
    await asyncio.sleep(0)
    gc.collect()
    assert not reported
