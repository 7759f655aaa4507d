"""Reviews, records and proofs."""

import re

import pytest

from okey.errors import FalseProof
from okey.proof import verify
from okey.record import Record
from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import JUNK, WINNER
from tests.harness.world import alt, labels


@pytest.mark.parametrize("preset", ["classic", "101"])
async def test_each_hands_record_proves_its_deal_from_what_the_channel_showed(world, preset):
    await world.slash(world.ayse, "okey join", preset=preset)
    await world.slash(world.bora, "okey join")
    commitment = re.search(r"`(\w{64})`", (await world.click(world.cem, world.board(), "Fairness")).content)[1]
    await world.slash(world.ayse, "okey cut", word="şans\n*")
    await world.click(world.bora, world.board(), "Cut")
    await world.fill_in(world.bora, "さくら")
    assert r"cut: şans \*" in world.board().content
    assert "1 to 32 characters" in (await world.slash(world.ayse, "okey cut", word="x" * 33)).content
    await world.slash(world.ayse, "okey start", level="easy")
    assert "already started" in (await world.slash(world.ayse, "okey cut", word="late")).content
    assert commitment[:24] in world.public()[0].content and "さくら" in world.public()[0].content

    for number in (1, 2):
        hand = await world.play_hand()
        await world.wait(BREAK_SECONDS)
        (file,) = (await world.slash(world.admin, "okey record")).attachments
        record = Record.parse(world.env.backend.cdn.get(file.url).decode())
        verify(record, commitment)
        assert (record.proof.hand, record.proof.cuts, record.replay()) == (number, ("şans *", "さくら"), hand)
        fairness = await world.click(world.cem, world.results()[-1], "Fairness")
        assert record.proof.link in fairness.content and record.proof.link != world.table.now.proof.link
        with pytest.raises(FalseProof, match="not the one given"):
            verify(record, "0" * 64)


async def test_a_review_finds_the_costly_choice_and_steps_through_every_rack(world):
    world.rig(WINNER.replace("Y11", "B13").replace("K8", "Y4") + " K8", WINNER, stock="R9")
    await world.start(2, computers=0)
    for person, move in ((world.ayse, "discard R2"), (world.bora, "draw"), (world.bora, "declare")):
        await world.move(person, move)
    review = await world.click(world.ayse, world.results()[0], "Review")
    assert "Your choice: Discard red 2. You are then 2 tiles from winning" in review.content
    assert re.search("Better: Discard (blue 13|yellow 4). You are then 1 tile from winning", review.content)
    assert alt(review) == "Ayşe: 1 2; Bora: 0 0"
    await world.click(world.ayse, review, "Turn 1")
    assert review.content.startswith("**Turn 1**") and "Ayşe discarded ❤️2" in review.content
    assert "red 2" not in alt(review).split("2:")[0]
    await world.click(world.ayse, review, "Previous")
    assert "The deal" in review.content and "red 2" in alt(review).split("2:")[0]
    await world.click(world.ayse, review, "The end")
    assert "Next" not in labels(review)
    assert "Your choice" not in (await world.slash(world.admin, "okey review")).content


async def test_a_review_judges_only_what_the_player_could_know(world):
    verdicts = []
    for seed, stock in enumerate(("R5 K3 R9", "Y9 Y9 R9")):
        world.rig(f"{JUNK} R8", WINNER, stock=stock, seed=seed)
        await world.start(2, "quick", computers=0)
        for person, move in ((world.ayse, "discard Y12"), (world.bora, "draw"), (world.bora, "declare")):
            await world.move(person, move)
        verdicts.append((await world.slash(world.ayse, "okey review")).content)
    assert verdicts[0] == verdicts[1] and "Better" in verdicts[0]


@pytest.mark.parametrize("preset", ["cafe", "101"])
async def test_a_hint_is_given_at_every_point_of_a_hand_and_following_it_leaves_nothing_to_regret(world, preset):
    await world.start(1, preset)

    async def follow(person, _):
        move = world.table.state.game.choose(world.view, "hard")
        hint = await world.click(person, world.rack(person), "Hint")
        assert move.word in hint.content.partition("\n💡")[2].split("\n")[0].lower()
        await world.move(person, move)

    await world.play_hand(follow)
    review = await world.slash(world.ayse, "okey review")
    assert "no costly choice" in review.content
    assert (await world.click(world.ayse, await world.click(world.ayse, review, "Step"), "The end")).attachments
