"""A job that raises is logged, counted and tried again, and no other job or server notices."""

from tests.harness.bare_hall import NOON, SERVER

DAY = 86400


async def test_a_failing_job_backs_off_and_recovers_while_another_runs_on_time(bare, errors):
    scheduler, tries, ticks, counted = bare.hall.scheduler, [], [], []
    scheduler.on_failure = counted.append

    async def flaky():
        tries.append(bare.clock.now() - NOON)
        if len(tries) < 6:
            raise KeyError("a bug")

    async def tick():
        ticks.append(bare.clock.now() - NOON)

    scheduler.add("flaky", flaky, longest_retry=300).wake()
    scheduler.every(300, "tick", tick).wake()
    await bare.wait(1200)
    assert tries == [0, 60, 180, 420, 720, 1020] and ticks == [0, 300, 600, 900, 1200]
    assert counted == ["flaky"] * 5 and len(errors) == 5
    errors.clear()


async def test_one_servers_bug_stops_neither_its_own_calendar_nor_anothers(bare, errors, monkeypatch):
    await bare.set(season_length="week")
    close, broken = bare.store.seasons.close, [True]

    async def closing(server, *rest):
        if broken:
            raise ZeroDivisionError
        return await close(server, *rest)

    monkeypatch.setattr(bare.store.seasons, "close", closing)
    await bare.store.players.enrol(2, 5, "Ece")
    await bare.store.servers.mark(2, left_at=NOON - 27.49 * DAY)
    await bare.wait(2.6 * DAY)
    assert bare.seasons_ended == [] and bare.store.players.find(2, 5) is None
    assert errors and all(f"server={SERVER} job='seasons' failed" in error for error in errors)
    errors.clear()
    broken.clear()
    await bare.wait(7 * DAY)
    assert bare.seasons_ended == [1, 2]
