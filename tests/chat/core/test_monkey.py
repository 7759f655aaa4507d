"""People press anything that they can see, old or new. Each press gets one answer, and nothing logs an error."""

import random

import pytest

from bot.text.i18n import LANGUAGES
from okey.games import PRESETS
from tests.harness.world import controls

COMMANDS = [
    *["okey join", "okey start", "okey rack", "draw", "take", "declare", "okey open", "okey lay"] * 3,
    *["okey table", "okey hint", "okey show", "okey pass", "okey return", "okey rules", "okey review", "okey record"],
    *["okey end", "okey leave", "okey forget-me", "okey language", "okey help", "okey tables"],
    *["league standings", "league profile", "league history", "league export"],
]
ADMIN_COMMANDS = [
    "okey-admin show",
    "okey-admin log",
    "okey-admin season",
    "okey-admin end",
    "okey-admin channels",
    "okey-admin board",
    "okey-mod pairs",
    "okey-mod end",
]


async def press_something(world, dice, person):
    messages = [m for m in (*world.public()[-3:], *world.private(person)[-8:]) if controls(m)]
    offered = [
        (m, c)
        for m in messages
        for c in controls(m)
        if not c.get("disabled") and c["type"] in (2, 3) and "url" not in c
    ]
    if not offered:
        return
    message, control = dice.choice(offered)
    if "options" in control:
        picked = dice.sample(control["options"], dice.randint(1, min(4, control["max_values"])))
        result = await person.select(message, [option["value"] for option in picked], custom_id=control["custom_id"])
    else:
        result = await person.click(message, custom_id=control["custom_id"])
    if result.modal:
        result = await person.submit_modal(result, {"text": dice.choice(["5", "2m", "k5 k6 k7, okey", "?", " "])})
    assert result.acknowledged


@pytest.mark.parametrize("seed", range(3))
async def test_anything_can_be_pressed_at_any_time(world, seed, monkeypatch):
    dice = random.Random(seed)
    world.locales = {person.id: dice.choice([*list(LANGUAGES)[1:], "en-GB", "ko"]) for person in world.people}
    await world.start(2, "quick")  # So that there is a league to press on, whatever the dice do.
    await world.slash(world.ayse, "okey leave")
    await world.slash(world.bora, "okey leave")
    await world.wait(1)
    for _ in range(500):
        person, roll = dice.choice([*world.people, world.admin]), dice.random()
        if world.table is None and roll < 0.5:
            await world.start(dice.randint(1, 4), dice.choice(list(PRESETS)))
        elif roll < 0.3 and world.table and world.on_turn:
            await world.move(world.on_turn, world.table.state.game.choose(world.view, "easy"))
        elif roll < 0.7:
            await press_something(world, dice, person)
        elif roll < 0.85:
            await world.slash(person, dice.choice(COMMANDS + ADMIN_COMMANDS * (person is world.admin)))
        elif roll < 0.995:
            await world.wait(dice.choice([2, 2, 5, 10, 30, 70]))
        else:
            await world.restart()
        if world.table and world.table.now.hand and not world.hand.table.result:
            assert f"**{world.table.state.match.points[0]}" in world.board().content or world.hand.table.points[0]

    monkeypatch.setattr("bot.chat.league.board_writer.LOOK_SECONDS", 3600)  # Or these days are 17,000 looks at nothing.
    await world.wait(4 * 86400 * (world.table is not None))
    assert not list(world.bot.hall), "no table blocks its channel for good"
    assert await world.sql("SELECT count(*) > 0, sum(points) FROM ledger") == [(1, 0)]
