"""Moves that the timer or the computer made for a person."""

from bot.text import words
from bot.text.i18n import translator
from bot.text.table.timeouts import own_timeout, timeout_lines
from bot.web.table.past_messages import review_message, step_message
from bot.web.table.table_message import public_message
from okey.review import slip_at, steps_of
from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import JUNK, WINNER

T, NAMES = translator("en"), ("Ayşe", "Bora")


def told(world):
    view = world.table.feed.public
    return timeout_lines(T, view, NAMES), [own_timeout(T, view, seat) for seat in (0, 1)]


async def test_a_time_out_is_told_with_its_tile_across_a_restart_until_the_player_moves(world):
    world.rig(WINNER.replace("Y11", "B13").replace("K8", "K4") + " K8", JUNK, stock="Y6 R9")
    await world.start(2, computers=0)
    assert told(world) == ([], [None, None])
    await world.move(world.ayse, "discard K8")
    await world.wait(60)
    sign = words.sign(world.hand.moves[-1].tile, world.hand.table.okey)
    said = [f"⏰ Bora timed out: {sign} was discarded."], [None, f"⏰ You timed out: {sign} was discarded."]
    assert told(world) == said
    await world.restart()
    assert told(world) == said
    frame = public_message(T, world.table.feed.public, world.table.settings, NAMES, 0, str)
    assert frame.felt.last_move == said[0][0]
    await world.move(world.ayse, "draw")
    await world.move(world.ayse, f"discard {world.hand.fresh}")
    assert told(world) == said
    await world.move(world.bora, "draw")
    assert told(world) == ([], [None, None])


async def test_a_win_on_time_out_is_told_and_the_next_hand_starts_clean(world):
    world.rig(f"{WINNER} B13")
    await world.start(2, computers=0)
    await world.wait(60)
    assert told(world)[0] == ["⏰ Ayşe timed out: declared with 🔷13."]
    await world.wait(BREAK_SECONDS)
    await world.move(world.ayse, "discard B13")
    assert told(world) == ([], [None, None])


async def test_moves_made_for_an_absent_player_are_not_their_lessons(world):
    world.rig(f"{JUNK} K1", seed=1)
    await world.start(2, "quick", computers=0)
    table = world.table
    while not table.now.hand.table.result:
        if world.on_turn is world.bora:
            await world.move(world.bora, table.state.game.choose(world.view, "easy"))
        else:
            await world.wait(table.timer.wait.seconds)
    await world.restart()
    past = await world.bot.store.history.past_hand(world.guild.id, table=table.state.id)
    states = list(past.record.states())
    hers = steps_of(states, 0)
    assert (past.summary.timed_out, past.summary.stood_in) == (tuple(hers[:3]), tuple(hers[3:]))
    assert any(slip_at(past.state.game, states, step) for step in hers)
    assert "no costly choice" in (await world.slash(world.ayse, "okey review")).content
    assert "Your choice" in (await world.slash(world.bora, "okey review")).content

    slips = await world.bot.hall.reviews.slips(past, past.summary.counted[1])
    lessons = review_message(T, 1, past, states, [], slips, None, NAMES).lessons
    opened = [step_message(T, 1, past, states, lesson.step, NAMES).title for lesson in lessons]
    assert opened == [f"{lesson.title} · {NAMES[1]}" for lesson in lessons] and len(set(opened)) == 3
