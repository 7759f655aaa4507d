"""The lessons in chat, by their buttons alone."""

import pytest

from bot.chat.lobby import seating
from bot.chat.lobby.lessons_offer import offer_lessons
from bot.hall.learn import lessons
from tests.harness.solo import table_of
from tests.harness.world import controls, labels, signs


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(lessons, "new_seed", lambda: "3")


async def follow(world, message):
    """Press what is marked, or else what is lit to win."""
    for control in controls(message):
        if "💡" in control.get("label", ""):
            return await world.click(world.ayse, message, id=control["custom_id"])
        if "💡" in control.get("placeholder", ""):
            return await world.pick(world.ayse, message, "pick", control["options"][0]["value"])
    raise AssertionError(f"nothing is marked among {labels(message)}")


@pytest.mark.parametrize(("game", "count"), [("Classic Okey", 8), ("Okey 101", 6)])
async def test_the_marked_buttons_lead_through_the_lessons_to_a_won_hand(world, game, count):
    ayse = world.ayse
    message = await world.click(ayse, await world.slash(ayse, "learn"), game)
    for number in range(1, count + 1):
        assert f"{number}/{count}" in message.content
        while "Well done" not in message.content:
            message = await follow(
                world, message if "💡" in str(controls(message)) else await world.click(ayse, message, "Hint")
            )
        message = await world.click(ayse, message, "Next" if number < count else "A hand with the coach")
    assert "picked in your favour" in message.content
    while table_of(world, message):
        message = await follow(world, message)
    assert "You have won a real hand" in message.content and world.public() == []
    assert "feat" not in message.content, "the shuffle was picked"
    assert await world.sql("SELECT hand FROM luck_queue") == []
    menu = await world.click(ayse, message, "Lessons")
    assert "🟩" * count + f" **{game}**" in menu.content and f"{game}: A hand with the coach" in labels(menu)


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
async def test_a_wrong_move_says_why_and_progress_outlives_a_restart_but_not_forget_me(world):
    ayse = world.ayse
    own = table_of(world, await world.slash(ayse, "solo", level="easy")).state.id
    first = await world.click(ayse, await world.slash(ayse, "learn"), "Classic Okey")
    tiles = signs(first)
    wrong = await world.click(ayse, first, "🟡10")
    assert "🟡10 is part of 🟡7 🟡8 🟡9 🟡10" in wrong.content and signs(wrong) == tiles
    second = await world.click(ayse, await world.click(ayse, wrong, "🔳2"), "Next")
    drawn = await world.click(ayse, second, "Draw")
    await world.restart(after=60)
    assert "Well done" in (await world.click(ayse, drawn, "🔷13")).content
    menu = await world.slash(ayse, "learn")
    assert "🟩🟩⬜" in menu.content and "Classic Okey: A 1 after 13" in labels(menu)

    coached = await world.pick(ayse, menu, "learn-pick", "classic")
    assert table_of(world, coached).state.is_coached
    assert table_of(world, await world.slash(ayse, "solo")).state.id == own, "their own match is kept"
    await world.click(ayse, await world.slash(ayse, "okey forget-me"), "Yes")
    assert await world.sql("SELECT id FROM tables") == []
    assert "🟩" not in (await world.slash(ayse, "learn")).content


async def test_an_old_button_changes_nothing_and_a_ban_stops_the_lessons(world):
    ayse = world.ayse
    old = await world.pick(ayse, await world.slash(ayse, "learn"), "learn-pick", "lesson-taking")
    taken = await world.click(
        ayse, await world.pick(ayse, await world.slash(ayse, "learn"), "learn-pick", "lesson-taking"), "Take"
    )
    stale = await world.click(ayse, old, "Take")
    assert "out of date" in stale.content and signs(stale) == signs(taken)
    await world.slash(world.admin, "okey-mod ban", player=ayse, reason="spam")
    assert "banned" in (await world.click(ayse, taken, "🔳13")).content
    assert "banned" in (await world.slash(ayse, "learn")).content


async def test_it_works_in_a_direct_message_and_can_be_forgotten_there(world):
    user = world.ayse.user
    message = world._answer(await user.slash("learn"))
    for label in ("Classic Okey", "🔳2", "Lessons"):
        message = await world.click(user, message, label)
    assert "🟩⬜" in message.content
    await world.click(user, await world.click(user, message, "Forget me…"), "Yes")
    assert "🟩" not in world._answer(await user.slash("learn")).content


async def test_a_first_lobby_offers_them_once_and_start_still_deals(world, monkeypatch):
    monkeypatch.setattr(seating, "offer_lessons", offer_lessons)

    def offers(person):
        return [message for message in world.private(person) if "Lessons" in labels(message)]

    await world.slash(world.ayse, "okey join")
    await world.click(world.bora, world.board(), "Join")
    await world.slash(world.ayse, "okey leave")
    await world.restart()
    await world.slash(world.ayse, "okey join")
    assert [len(offers(person)) for person in (world.ayse, world.bora)] == [1, 1]
    assert "Learn by playing" in (await world.click(world.bora, offers(world.bora)[0], "Lessons")).content
    await world.click(world.ayse, world.board(), "Start")
    assert signs(world.rack(world.ayse))


async def test_a_lesson_of_101_names_its_play_on_a_button_and_explains_its_marks(world):
    async def lesson(name):
        return await world.pick(world.ayse, await world.slash(world.ayse, "learn"), "learn-pick", f"lesson-{name}")

    swapping = await lesson("swapping")
    assert labels(swapping)[0].startswith("Swap") and not any(label.startswith("Play") for label in labels(swapping))
    taken = await world.click(world.ayse, await lesson("using"), "Take")
    assert "Tap a tile" in (await world.click(world.ayse, taken, "Lay")).content
    assert "**+** fits the table" in (await lesson("penalties")).content
    assert not any("options" in control for control in controls(await lesson("opening")))
