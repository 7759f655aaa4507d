import pytest

from okey.table.waits import BREAK_SECONDS, COMPUTER_SECONDS, PAUSE_SECONDS
from tests.harness.deals import WINNER
from tests.harness.world import labels


async def won_hand(world, people):
    world.rig(f"{WINNER} K1")
    await world.start(people)
    await world.slash(world.ayse, "declare", tile="K1")
    return world.results()[-1]


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 1.5), ("fast", 0.75), ("slow", 3.6)])
async def test_alone_the_computers_play_at_the_persons_speed(world, speed, seconds):
    world.rig(f"{WINNER} K1")
    await world.start(1)
    await world.bot.store.players.prefer(world.id_of(world.ayse), speed=speed)
    await world.move(world.ayse, "discard R1")
    await world.wait(seconds - 0.1)
    assert world.table.now.on_turn == 3
    await world.wait(0.11)
    assert world.on_turn is world.ayse


async def test_with_others_nobodys_speed_counts(world):
    world.rig(f"{WINNER} K1")
    await world.start(2)
    await world.bot.store.players.prefer(world.id_of(world.ayse), speed="fast")
    await world.move(world.ayse, "discard R1")
    await world.wait(60)
    assert world.table.timer.wait.seconds == COMPUTER_SECONDS


async def test_alone_a_result_waits_for_its_button_through_a_restart(world):
    result = await won_hand(world, 1)
    assert "league" not in result.content.lower() and "Next hand:" not in result.content
    await world.restart()
    await world.wait(PAUSE_SECONDS - 60)
    assert world.table.state.hand == 1
    for _ in range(2):
        rack = await world.click(world.ayse, result, "Next hand")
        assert world.table.state.hand == 2 and "Declare" in " ".join(labels(rack))
    assert labels(await world.click(world.ayse, world.board(), "Leave…")) == ["Leave"]


async def test_a_result_that_nobody_comes_back_to_closes_the_table(world):
    await won_hand(world, 1)
    table = world.table
    await world.wait(PAUSE_SECONDS)
    assert (table.state.stage, table.state.ending, table.state.hand) == ("closed", "deserted", 1)


async def test_with_others_it_deals_when_all_have_pressed_or_at_the_countdown(world):
    result = await won_hand(world, 2)
    assert "Next hand: <t:" in result.content
    await world.click(world.cem, result, "Next hand")
    assert "You are ready" in (await world.click(world.ayse, result, "Next hand")).content
    await world.restart()
    assert world.table.state.hand == 1
    await world.click(world.bora, result, "Next hand")
    assert (world.table.state.hand, world.table.state.ready) == (2, ())

    await world.slash(world.ayse, "declare", tile="K1")
    await world.click(world.bora, result, "Next hand")
    assert not world.table.state.ready, "that was the last hand's button"
    await world.wait(BREAK_SECONDS - 1)
    assert world.table.state.hand == 2
    await world.wait(1)
    assert world.table.state.hand == 3


async def test_whoever_is_ready_does_not_wait_for_someone_who_leaves(world):
    await world.click(world.ayse, await won_hand(world, 2), "Next hand")
    await world.slash(world.bora, "okey leave")
    await world.wait(0)
    assert world.table.state.hand == 2


async def test_the_table_says_which_hand_of_how_many(world):
    await world.start(2, "101")
    assert "hand 1 of 5" in world.board().content
