"""A lobby calls for players, and is never a nuisance."""

from datetime import UTC, datetime

from tests.harness.data.postgres import on_both


def calls(world, channel=None):
    return world.having("calls-settings", world.public(channel))


@on_both
async def test_a_call_tells_those_who_asked_seats_them_and_stays_true(world, caller):
    role = world.guild.create_role("players", mentionable=True)
    await world.set(call_role=role.mention)
    await caller.opt_in(world.bora, "dm")
    await caller.opt_in(world.cem, "mention")
    await caller.call(world.ayse)
    (call,), (dm,) = calls(world), caller.dms(world.bora)
    assert "3 more players" in call.content and "3 more players" in dm.content
    assert f"{role.mention} <@{world.cem.id}>" in call.content and f"<@{world.deniz.id}>" not in call.content
    (sent,) = [r.json for r in world.env.http_requests if r.method == "POST" and role.mention in str(r.json)][-1:]
    assert list(map(int, sent["allowed_mentions"]["roles"])) == [role.id]
    assert "already" in (await world.click(world.ayse, world.board(), "Call for players")).content

    await world.restart()
    await world.wait(44 * 60)
    await world.click(world.cem, calls(world)[0], "Sit down")
    assert "2 more players" in caller.dms(world.bora)[0].content
    await world.click(world.bora.user, caller.dms(world.bora)[0], "Sit down")
    assert "1 more player**" in calls(world)[0].content and caller.dms(world.bora) == []
    await world.slash(world.deniz, "calls free")
    await caller.ready(world.deniz)
    assert calls(world) == [] and "your table is full" in world.public()[-1].content
    await world.wait(45 * 60)
    assert world.table is None and world.calls() == []
    await world.wait(86400)
    assert await world.sql("SELECT * FROM calls") == []


async def test_nobody_is_called_against_their_wishes_or_in_vain(world, caller):
    now = datetime.fromtimestamp(world.bot.chat.clock.now(), UTC)
    people = {name: world.member(name) for name in ("quiet", "day", "game", "banned", "playing", "abroad", "stopped")}
    hours = {"quiet": [(now.hour + 3) % 24], "abroad": [(now.hour + 3) % 24]}
    menus = {"day": {"days": [(now.weekday() + 3) % 7]}, "game": {"games": ["101"]}}
    for name, person in people.items():
        screen = await caller.opt_in(person, "dm", hours.get(name, range(24)), **menus.get(name, {}))
        if name == "abroad":
            await world.click(person, screen, "Time zone")
            assert "Europe/Istanbul" in (await world.fill_in(person, "istanbul")).content
    await world.slash(world.admin, "okey-mod ban", player=people["banned"], reason="x")
    other = world.guild.create_text_channel("other")
    await world.slash(people["playing"], "okey join", other)
    await caller.call(world.ayse)
    assert [name for name, person in people.items() if caller.dms(person)] == ["abroad", "stopped"]

    await world.click(people["stopped"].user, caller.dms(people["stopped"])[0], "Stop these")
    await world.slash(world.ayse, "okey leave")
    await world.slash(people["playing"], "okey leave", other)
    await caller.call(world.ayse)
    assert [name for name, person in people.items() if caller.dms(person)] == ["playing"]
    await world.restart(after=86400)
    await world.slash(world.ayse, "okey leave")
    await caller.call(world.ayse)
    assert caller.dms(people["abroad"]) and not caller.dms(people["stopped"])


async def test_nobody_is_called_to_a_channel_that_they_cannot_see(world, caller):
    await caller.opt_in(world.bora, "dm")
    await caller.opt_in(world.cem, "dm")
    await caller.call(world.ayse, caller.private_channel(world.ayse, world.cem))
    assert caller.dms(world.cem) and not caller.dms(world.bora)


async def test_a_refused_dm_is_not_tried_again_until_they_ask(world, caller):
    await caller.opt_in(world.bora, "dm", count=[5])
    attempts = caller.refuse_dms(world.bora)
    for asks_again, tried in ((False, 1), (False, 1), (True, 2)):
        if asks_again:
            await caller.opt_in(world.bora, "dm")
        await caller.call(world.ayse)
        await world.slash(world.ayse, "okey leave")
        assert attempts() == tried


async def test_calls_are_limited_for_a_caller_a_server_and_the_role(world, caller):
    assert (
        "did not ask"
        in (await world.slash(world.admin, "okey-admin set", option="call_role", value="@everyone")).content
    )
    role = world.guild.create_role("players", mentionable=True)
    await world.set(call_role=role.mention)
    answers, pings = [], 0
    for person in (*[world.ayse] * 4, world.bora, world.cem):
        answers.append((await caller.call(person)).content)
        pings += any(role.mention in call.content for call in calls(world))
        await world.slash(person, "okey leave")
    assert ["45 minutes" in answer for answer in answers] == [True, True, True, False, True, False]
    assert "3 times a day" in answers[3] and "4 calls an hour" in answers[5] and pings == 1
