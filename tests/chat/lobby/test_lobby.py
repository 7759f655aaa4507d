import secrets

import discord
import pytest

from tests.harness.deals import WINNER
from tests.harness.world import controls, labels


async def test_the_lobby_by_buttons(world):
    await world.slash(world.ayse, "okey join")
    assert "3 computer players" in world.board().content
    assert "Press **Join** first" in (await world.click(world.bora, world.board(), "Start")).content
    await world.click(world.bora, world.board(), "Join")
    await world.click(world.cem, world.board(), "Join")
    await world.click(world.cem, world.board(), "Leave")
    await world.click(world.bora, world.board(), "Remove")
    await world.pick(world.bora, world.board(), "level", "hard")
    await world.pick(world.bora, world.board(), "preset", "no_pairs")
    assert "- Seven pairs do not win a hand\n" in world.board().content
    presets = next(control for control in controls(world.board()) if "preset" in control["custom_id"])
    assert len(presets["options"]) == 12 and all("minutes" in option["description"] for option in presets["options"])

    await world.click(world.ayse, world.board(), "Start")
    state = world.table.state
    assert (len(state.seats), len(state.people), state.level, state.rules.pairs) == (3, 2, "hard", False)
    assert [len(world.having("sort", world.private(person))) for person in world.people] == [1, 1, 0, 0]
    lobby_edits = [r for r in world.env.http_requests if r.method == "PATCH" and r.path.startswith("/channels")]
    assert not lobby_edits, "a click's own token edits the lobby"


@pytest.mark.parametrize(
    ("people", "preset", "computers", "cause"),
    [
        (1, None, 0, "from 1 to 3"),
        (3, None, 2, "from 0 to 1"),
        (2, "101_partners", 1, "must be 2"),
        (2, "partners", 0, "must be 2"),
    ],
)
async def test_a_table_that_cannot_start_says_why(world, people, preset, computers, cause):
    await world.start(people, preset, computers=computers)
    assert cause in world.private(world.ayse)[-1].content
    assert world.table.state.stage == "lobby"


async def test_a_full_or_running_table_turns_people_away(world):
    for person in world.people:
        await world.slash(person, "okey join")
    assert "full" in (await world.slash(world.admin, "okey join")).content
    await world.slash(world.deniz, "okey start")
    assert "already started" in (await world.slash(world.admin, "okey join")).content
    assert "already in this match" in (await world.slash(world.bora, "okey join")).content


async def test_the_opener_can_leave_the_lobby_and_the_last_to_leave_closes_it(world):
    await world.slash(world.ayse, "okey join")
    await world.slash(world.bora, "okey join")
    await world.slash(world.ayse, "okey leave")
    assert "Ayşe" not in world.board().content
    await world.slash(world.bora, "okey leave")
    assert world.table is None
    assert ["Everyone left" in message.content for message in world.public()] == [True]


async def test_tables_in_channels_and_threads_are_apart_and_get_different_deals(world, monkeypatch):
    monkeypatch.setattr("bot.hall.hall.secrets", secrets)
    other = world.guild.create_text_channel("other")
    world.env.backend.create_thread(world.channel.id, "side table", world.ayse.id)
    await world.env.settle()
    for channel in (world.channel, world.channel.threads[0]):
        await world.start(channel=channel)
    await world.restart()
    await world.start(channel=other)
    assert len({table.now.hand.racks for table in world.bot.hall}) == 3


async def test_a_missing_permission_is_named(world):
    mute = {world.guild.me: discord.PermissionOverwrite(send_messages=False)}
    reply = await world.slash(world.ayse, "okey join", world.guild.create_text_channel("quiet", overwrites=mute))
    assert "Send Messages" in reply.content
    assert not list(world.bot.hall)


async def test_names_stay_text(world):
    await world.slash(world.member("**@everyone** <@1> [a](b) `x`"), "okey join")
    assert r"\*\*\@everyone\*\* \<\@1\> \[a\](b) \`x\`" in world.board().content


async def test_a_rematch_takes_one_click_from_each(world):
    world.rig(f"{WINNER} B13")
    await world.start(2, "quick", computers=1, level="hard")
    await world.slash(world.ayse, "declare")
    end = world.public()[-1]
    await world.click(world.bora, end, "Rematch")
    assert world.table.state.stage == "lobby"
    await world.click(world.ayse, end, "Rematch")
    state = world.table.state
    assert (state.stage, len(state.seats), state.level, state.rules.match_end) == ("playing", 3, "hard", "hands")
    assert "Declare" in labels(world.rack(world.bora))


async def test_partners_choose_sides_and_a_computer_can_partner(world):
    for person in world.people[:3]:
        await world.slash(person, "okey join", preset="partners")
    await world.click(world.bora, world.board(), "Join side A")
    assert "room for two" in (await world.click(world.ayse, world.board(), "Start")).content
    await world.click(world.cem, world.board(), "Join side B")
    await world.click(world.ayse, world.board(), "Start")
    sides = [{world.person_at(seat), world.person_at(seat + 2)} for seat in (0, 1)]
    assert {world.ayse, world.bora} in sides and {world.cem, None} in sides
