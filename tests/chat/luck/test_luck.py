"""The card, the background job and the drills, in chat."""

import pytest

from bot.hall.luck import backlog, splitter
from bot.hall.luck.cards import LuckCards
from data.admin_log import Note
from data.learn.drills import DECK_SIZE, StoredDrills
from data.luck import queue
from okey.learn.drill import Origin
from okey.luck.split import split
from tests.harness.data.postgres import on_both
from tests.harness.luck import BLUNDER, match_with_a_blunder
from tests.harness.solo import play_out, quick_computers
from tests.harness.world import controls, labels, signs

pytestmark = pytest.mark.luck


@pytest.fixture(autouse=True)
def cpu(monkeypatch):
    """What the process has used, in seconds."""
    used = [0]
    monkeypatch.setattr(backlog, "process_time", lambda: used[0])
    return used


async def count(world, table):
    return (await world.sql(f"SELECT count(*) FROM {table}"))[0][0]


async def discard(world, message, tile):
    id = next(c["custom_id"] for c in controls(message) if f":discard {tile}:" in c["custom_id"])
    return await world.click(world.ayse, message, id=id)


@on_both
async def test_a_card_is_told_at_once_shared_once_and_leads_to_a_drill(world):
    ayse, id = world.ayse, await match_with_a_blunder(world)
    review = await world.slash(ayse, "okey review")
    past = await world.bot.store.history.past_hand(world.guild.id, table=id)
    own = split(past.record)[0]
    assert f"The tiles were worth {own.luck:.1f} points to you. Your choices cost {own.errors:.1f}." in review.content
    assert "Costliest choice: discarding ❤️1 · hand 1, turn 1" in review.content and "1 drill from" in review.content
    assert "Luck and skill" not in (await world.slash(world.cem, "okey review")).content

    await world.click(ayse, review, "Share")
    await world.restart()
    assert "already shared" in (await world.click(ayse, review, "Share")).content
    (posted,) = [message for message in world.public() if "Luck and skill" in message.content]
    assert f"**Ayşe**: The tiles were worth {own.luck:.1f} points to me." in posted.content

    drill = await world.click(ayse, review, "Drills (1)")
    assert len(signs(drill).split()) == 15 and "Hint" not in labels(drill) and "💡" not in str(controls(drill))
    assert "The coach" not in drill.content
    assert "Your pile: –" in (await world.click(ayse, drill, "Table and piles")).content
    drill = await discard(world, drill, BLUNDER)
    assert "You played then" in drill.content and "That passes up the win" in drill.content
    assert "⚠️" not in drill.content and "clearly better" in (await discard(world, drill, BLUNDER)).content
    assert "Well done" in (await world.click(ayse, drill, "Declare")).content
    assert "No drill is due" in (await world.slash(ayse, "learn")).content

    await world.restart(after=601)
    drill = await world.click(ayse, await world.slash(ayse, "learn"), "Drills (1)")
    assert "The coach" not in drill.content
    assert "You played then" in (await world.click(ayse, drill, "Declare")).content
    await world.restart(after=3600)
    assert "No drill is due" in (await world.slash(ayse, "learn")).content, "a solved one waits longer"

    cards, player = world.bot.hall.services[LuckCards], world.id_of(ayse)
    assert len(await cards.history(player, "classic")) == 1
    await world.bot.store.corrections.void(world.guild.id, id, None, Note(0, None, "void", ""))
    assert await cards.history(player, "classic") == []
    await world.click(ayse, await world.slash(ayse, "okey forget-me"), "Yes")
    for table in ("hand_luck", "shared_luck", "drills"):
        assert await world.sql(f"SELECT 1 FROM {table} WHERE player_id = ?", player) == []


@on_both
async def test_a_card_whose_post_raised_can_be_shared_again(world):
    async def broken(card):
        raise TimeoutError

    id = await match_with_a_blunder(world)
    past = await world.bot.store.history.past_hand(world.guild.id, table=id)
    with pytest.raises(TimeoutError):
        await world.bot.hall.services[LuckCards].share(past.state, world.id_of(world.ayse), broken)
    await world.click(world.ayse, await world.slash(world.ayse, "okey review"), "Share")
    assert sum("Luck and skill" in message.content for message in world.public()) == 1


async def test_the_job_outlives_a_restart_waits_while_busy_and_passes_a_bad_hand(world, cpu, errors, monkeypatch):
    good, _ = await match_with_a_blunder(world), await match_with_a_blunder(world)
    await world.restart()
    cpu[0] += 30
    await world.wait(backlog.LOOK_SECONDS + 1)
    assert await count(world, "luck_queue") == 2

    findings, tried = splitter.findings, []

    async def at_leisure(_work, *hand):
        tried.append(hand)
        if len(tried) <= 3:
            raise ValueError
        return findings(*hand)

    monkeypatch.setattr(world.bot.hall.search_pools, "at_leisure", at_leisure)
    for seconds in (backlog.LOOK_SECONDS, *[backlog.REST_SECONDS] * 4):
        await world.wait(seconds)
    assert await count(world, "luck_queue") == 0
    assert await world.sql("SELECT DISTINCT table_id FROM hand_luck") == [(good,)], "the newest went first, and failed"
    assert len(errors) == 3
    errors.clear()


async def test_a_profile_has_its_hands_worked_out_and_leaves_out_choices_made_with_a_hint(world):
    await world.set(hints="always")
    await match_with_a_blunder(world)
    await world.start(2, "quick", computers=0)
    await world.slash(world.ayse, "okey hint")
    await world.move(world.ayse, "declare")
    await world.slash(world.bora, "league profile")
    profile = await world.slash(world.ayse, "league profile")
    assert "Luck and skill · 2 hands" in profile.content and "Figures come after 5 hands" in profile.content
    (hands,) = await world.bot.hall.services[LuckCards].history(world.id_of(world.ayse), "classic")
    assert [hand.is_unaided for hand in hands] == [True, False]


@on_both
async def test_a_persons_waiting_hands_are_sought_among_their_latest_in_each_game(world, monkeypatch):
    monkeypatch.setattr(backlog.Backlog, "_load", lambda _: 1)  # So that every hand waits.
    await world.start(2, "101_quick")
    _, hands = await world.play_match()
    for _ in range(2):
        await match_with_a_blunder(world)
    waiting, ayse = queue.LuckQueue(world.bot.store.database), world.id_of(world.ayse)
    assert await waiting.of_player(ayse, 10) == [(3, 1), (2, 1), *((1, hand) for hand in range(len(hands), 0, -1))]
    assert await waiting.of_player(ayse, 2) == [(3, 1), (2, 1)]
    monkeypatch.setattr(queue, "_LATEST_ROWS", 2)  # A match's place, and its last hand.
    assert await waiting.of_player(ayse, 10) == [(3, 1), (1, len(hands))]


async def test_nothing_is_stored_or_shared_of_a_challenge_until_it_is_over(world, monkeypatch):
    quick_computers(monkeypatch)
    offer = await world.slash(world.ayse, "challenge create", hands=3, preset="classic")
    result = await play_out(world, world.ayse, await world.click(world.ayse, offer, "Play"))
    review = await world.click(world.ayse, result, "Review")
    await world.wait(2 * backlog.LOOK_SECONDS)
    assert "is told once" in review.content and "Share" not in labels(review)
    assert (await count(world, "luck_queue"), await count(world, "hand_luck")) == (1, 0)
    await world.restart(after=30 * 86400)
    await world.wait(backlog.LOOK_SECONDS + 1)
    assert (await count(world, "luck_queue"), await count(world, "hand_luck")) == (0, 1)


async def test_a_sealed_deal_waits_and_a_deck_keeps_its_newest(world):
    id = await match_with_a_blunder(world)
    async with world.bot.store.database.transaction() as tx:
        tx.queue("INSERT INTO sealed_hands VALUES (?, 1, 1)", id)
    assert "Luck and skill" not in (await world.slash(world.ayse, "league profile")).content
    assert "Drills" not in str(labels(await world.slash(world.ayse, "learn")))
    await world.wait(2 * backlog.LOOK_SECONDS)
    assert await count(world, "hand_luck") == 0

    drills, player = StoredDrills(world.bot.store.database), world.id_of(world.ayse)
    async with world.bot.store.database.transaction() as tx:
        drills.add(tx, player, [Origin(id, hand, 0) for hand in range(DECK_SIZE + 5)])
    assert [origin.hand for origin in await drills.deck(player)] == list(range(DECK_SIZE + 4, 4, -1))


async def test_someone_who_is_banned_can_neither_share_nor_drill(world):
    await match_with_a_blunder(world)
    review = await world.slash(world.ayse, "okey review")
    drill = await world.click(world.ayse, await world.slash(world.ayse, "learn"), "Drills (1)")
    await world.slash(world.admin, "okey-mod ban", player=world.ayse, reason="spam")
    for message, label in ((review, "Share"), (review, "Drills (1)"), (drill, "Declare")):
        assert "spam" in (await world.click(world.ayse, message, label)).content
    assert await count(world, "shared_luck") == 0
    assert await world.sql("SELECT spacing FROM drills") == [(None,)]
