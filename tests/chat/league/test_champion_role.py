"""The role of a season's winners."""

import discord
import pytest

from okey.table.waits import BREAK_SECONDS
from tests.chat.league.test_board import adjust
from tests.chat.league.test_league import quick_match
from tests.chat.settings.test_option_kinds import attempt, promote
from tests.harness.deals import WINNER

GRANT = "/guilds/*/members/*/roles/*"


async def prize(world, name="Champion"):
    promote(world)
    role = world.guild.create_role(name)
    await world.set(champion_role=role.mention)
    return role


def holders(world, role):
    members = world.env.backend.guilds[world.guild.id].members
    return [person for person in world.people if person.id in members and role.id in members[person.id].role_ids]


async def won_by(world, *winners):
    for person in winners:
        await adjust(world, person, 5)
    return await world.slash(world.admin, "okey-admin season")


def pinged(world):
    bodies = [r.json.get("data", r.json) for r in world.env.http_requests if isinstance(r.json, dict)]
    return [body["allowed_mentions"]["parse"] for body in bodies if "Congratulations" in str(body)]


async def test_the_role_follows_the_seasons_and_the_option(world):
    role, (ayse, bora, cem, deniz) = await prize(world), world.people
    await adjust(world, deniz, 1)
    await adjust(world, cem, 1, "101")
    podium = await won_by(world, ayse, bora)
    assert holders(world, role) == [ayse, bora, cem] and pinged(world) == [["users"]]
    assert [person for person in world.people if person.mention in podium.content] == [ayse, bora, cem]
    podium = await won_by(world, bora, deniz)
    assert holders(world, role) == [bora, deniz]
    await world.click(world.admin, podium, "Undo")
    assert holders(world, role) == [ayse, bora, cem]
    await world.click(cem, await world.slash(cem, "okey forget-me"), "Yes")
    assert holders(world, role) == [ayse, bora] and not await world.sql(
        "SELECT 1 FROM grants WHERE user_id = ?", cem.id
    )
    world.guild.remove_member(bora)
    other = await prize(world, "Other")
    assert (holders(world, role), holders(world, other)) == ([], [ayse])
    await world.slash(world.admin, "okey-admin reset")
    assert not holders(world, other) and not await world.sql("SELECT * FROM grants")
    assert not any("could not" in message.content for message in world.public())


async def test_a_late_podium_and_a_restart_before_its_grant(world):
    role = await prize(world)
    world.rig(f"{WINNER} B13")
    await world.start(2, "quick")
    await won_by(world)
    world.env.inject_error("PUT", GRANT, status=503)
    await world.slash(world.ayse, "declare")
    await world.wait(BREAK_SECONDS)
    assert pinged(world) == [["users"]] and not holders(world, role)
    await world.restart()
    assert holders(world, role) == [world.ayse] and len(pinged(world)) == 1


@pytest.mark.parametrize("why", ["moderating powers", "Discord refused"])
async def test_a_refused_grant_is_said_once_and_made_when_it_can_be(world, why):
    role, backend = await prize(world), world.env.backend
    if why == "Discord refused":
        world.env.inject_error("PUT", GRANT, status=403, code=50013, times=2)
    else:
        backend.edit_role(world.guild.id, role.id, {"permissions": discord.Permissions.kick_members.flag})
    assert "Season 1 is over" in (await won_by(world, world.ayse)).content
    await world.restart()
    assert sum(why in message.content for message in world.public()) == 1 and not holders(world, role)
    assert (await world.slash(world.admin, "okey-admin log")).content.count(f"could not give {role.mention}") == 1
    backend.edit_role(world.guild.id, role.id, {"permissions": 0})
    await world.wait(3601)
    assert holders(world, role) == [world.ayse]


async def test_a_role_that_cannot_be_taken_back_makes_no_moderators_and_keeps_nobodys_id(world):
    role = await prize(world)
    await won_by(world, world.ayse)
    world.env.backend.edit_role(world.guild.id, role.id, {"position": 90})
    await world.set(champion_role="none")
    assert "could not take" in world.public()[-1].content
    assert "still have that role" in await attempt(world, "moderator_role", role.mention)
    await world.click(world.ayse, await world.slash(world.ayse, "okey forget-me"), "Yes")
    assert not await world.sql("SELECT * FROM grants")


async def test_nobody_wins_a_season_below_zero(world):
    role = await prize(world)
    await quick_match(world)
    await world.click(world.ayse, await world.slash(world.ayse, "okey forget-me"), "Yes")
    assert "🥇" not in (await world.slash(world.bora, "league standings")).content
    podium = (await world.slash(world.admin, "okey-admin season")).content
    assert "nobody wins" in podium and "🥇" not in podium and "<@" not in podium and not holders(world, role)


async def test_an_empty_season_takes_the_role_from_nobody(world):
    role = await prize(world)
    await world.set(season_length="week")
    await won_by(world, world.ayse)
    assert "Season 2 has no points yet" in (await world.slash(world.admin, "okey-admin season")).content
    await world.wait(7 * 86400)
    assert (await world.bot.store.seasons.current(world.guild.id)).number == 3 and holders(world, role) == [world.ayse]


async def test_a_void_after_the_podium_moves_the_role(world):
    role = await prize(world)
    await quick_match(world)
    await won_by(world, world.bora)
    assert holders(world, role) == [world.ayse]
    await world.slash(world.admin, "okey-admin void", match=1, reason="cheating")
    assert holders(world, role) == [world.bora]
