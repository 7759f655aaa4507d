"""The same deals for everyone, played at different times."""

import hashlib
import re

import pytest

from bot.hall.challenge.challenges import Challenges
from okey.challenge.terms import SECONDS
from okey.proof import verify
from okey.record import Record
from tests.harness.solo import play_out, press_on, quick_computers, table_of
from tests.harness.world import labels, signs


@pytest.fixture
def quick(monkeypatch):
    quick_computers(monkeypatch)


async def play_all(world, person, first, level="easy"):
    """Returns each deal's result."""
    results = [await play_out(world, person, first, level)]
    while "Next deal" in labels(results[-1]):
        results.append(await play_out(world, person, await world.click(person, results[-1], "Next deal"), level))
    return results


async def test_a_challenge_ends_though_the_bot_stopped_right_after_its_last_move(world, quick, monkeypatch):
    async def stopped(*_):
        pass

    await world.slash(world.ayse, "challenge create", opponent=world.bora, preset="101", hands=1)
    with monkeypatch.context() as patch:
        patch.setattr(Challenges, "_end_now", stopped)
        for person in (world.ayse, world.bora):
            await press_on(world, person, await world.slash(person, "challenge play"))
    assert not world.having("challenge-again", world.public())
    await world.restart()
    assert len(world.having("challenge-again", world.public())) == 1


async def test_the_same_play_gives_the_same_result_as_the_coachs(world):
    offer = await world.slash(world.ayse, "challenge create", opponent=world.bora, preset="101", hands=1)
    assert f"<@{world.bora.id}>" in offer.content
    assert "between two others" in (await world.click(world.cem, offer, "Play")).content
    rack = await world.slash(world.ayse, "challenge play")
    assert "Hint" not in labels(rack)
    result = await play_out(world, world.ayse, rack, "hard")
    assert re.search(r"Ayşe: (.*)", result.content)[1] == re.search(r"The coach: (.*)", result.content)[1]

    commitments = re.findall(
        "[0-9a-f]{64}",
        (await world.click(world.bora, (await world.click(world.bora, offer, "Details")), "Fairness")).content,
    )
    assert hashlib.sha256("".join(commitments).encode()).hexdigest()[:24] in offer.content
    (file,) = (await world.click(world.ayse, result, "Record")).attachments
    verify(Record.parse((await file.read()).decode()), commitments[0])

    await world.restart()
    result = await press_on(world, world.bora, await world.slash(world.bora, "challenge play"))
    assert "Ayşe: " in result.content
    (end,) = world.having("challenge-again", world.public())
    assert "**Ayşe** wins" in end.content and "Deal 1: 🏅Ayşe" in end.content
    assert "Bora: 1–0–0" in (await world.slash(world.cem, "league profile", player=world.ayse)).content
    assert await world.sql("SELECT * FROM ledger") == await world.sql("SELECT * FROM feats") == []

    both = await world.click(world.cem, end, "Compare")
    turn = int(re.search(r"They parted on turn (\d+)", both.content)[1])
    assert f"Turn {turn}" in both.content and "**Ayşe**" in both.content and "**Bora**" in both.content
    assert f"Turn {turn + 1}" in (await world.click(world.cem, both, "Next")).content
    both = await world.pick(world.cem, world.private(world.cem)[-1], r":\?$", "0")
    assert "played alike throughout" in both.content

    again = await world.click(world.bora, end, "Rematch")
    assert "**Bora** challenges" in again.content and commitments[0][:24] not in again.content
    await world.click(world.ayse, end, "Rematch")
    assert len(await world.sql("SELECT id FROM challenges")) == 2


async def test_there_is_one_attempt(world, quick):
    ayse = world.ayse
    offer = await world.slash(ayse, "challenge create", hands=2)
    assert "already" in (await world.slash(ayse, "challenge create", hands=2)).content
    rack = await press_on(world, ayse, await world.click(ayse, offer, "Play"), 3)
    live = table_of(world, rack)
    assert (await live.leave(world.id_of(ayse))).why == "one_attempt"
    assert (await live.hint(world.id_of(ayse))).why == "no_hints_in_a_challenge"
    await world.restart()
    again = await world.click(ayse, offer, "Play")
    assert sorted(signs(again).split()) == sorted(signs(rack).split())
    assert table_of(world, again).state.move == live.state.move
    await world.click(ayse, await world.slash(ayse, "okey forget-me"), "Yes")
    assert "no second attempt" in (await world.click(ayse, offer, "Play")).content
    await world.wait(SECONDS)
    assert await world.sql("SELECT mark FROM challenge_entries") == [(None,)]


async def test_a_withdrawn_challenge_is_over_for_good_and_nobody_is_cut_short(world, quick):
    offer = await world.slash(world.ayse, "challenge create", opponent=world.bora, hands=1)
    first = signs(await world.click(world.ayse, offer, "Play"))
    await world.click(world.bora, await world.click(world.bora, offer, "Details"), "Decline")
    assert "no winner" in (await world.click(world.ayse, offer, "Play")).content and len(world.public()) == 1

    offer = await world.slash(world.ayse, "challenge create", opponent=world.bora, hands=1)
    details = await world.click(world.ayse, offer, "Details")
    assert signs(await world.click(world.bora, offer, "Play")) != first
    assert "still has deals to play" in (await world.click(world.ayse, details, "Withdraw")).content


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
async def test_three_who_never_meet_play_a_challenge_and_an_unplayed_deal_loses(world, quick):
    offer = await world.slash(world.ayse, "challenge create", hands=2)
    for person in (world.ayse, world.bora):
        await play_all(world, person, await world.slash(person, "challenge play"))
        await world.restart(after=86400)
    result = await play_out(world, world.cem, await world.click(world.cem, offer, "Play"))
    unfinished = await world.click(world.cem, result, "Next deal")
    assert "1/2" in (await world.slash(world.cem, "challenge list")).content
    await world.restart(after=SECONDS)
    await world.wait(1)
    (end,) = world.having("challenge-again", world.public())
    # All played alike: 2 for the first deal's two ties. Cem lost the second, which gave the others 2 and a tie.
    assert re.findall(r"(\w+): (\d+)$", end.content, re.M) == [("Ayşe", "5"), ("Bora", "5"), ("Cem", "2")]
    assert "A tie: **Ayşe** and **Bora**" in end.content
    assert "closed" in (await world.click(world.cem, unfinished, "Sort")).content
    await world.restart()
    assert len(world.having("challenge-again", world.public())) == 1


async def test_someone_who_is_banned_cannot_play_and_is_left_out(world, quick):
    offer = await world.slash(world.ayse, "challenge create", hands=1)
    await play_out(world, world.bora, await world.click(world.bora, offer, "Play"))
    await world.slash(world.admin, "okey-mod ban", player=world.bora, reason="spam")
    assert "banned" in (await world.click(world.bora, offer, "Play")).content
    assert "cannot challenge" in (await world.slash(world.cem, "challenge create", opponent=world.bora)).content
    assert "Bora" not in (await play_out(world, world.ayse, await world.click(world.ayse, offer, "Play"))).content
