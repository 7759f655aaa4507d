"""The winners' role that the bot makes, which needs no view of hidden channels."""

from tests.chat.league.test_champion_role import holders, prize, won_by
from tests.chat.settings.test_option_kinds import attempt, promote


async def hide_a_channel(world):
    """As Discord sends it: whatever a role may do there is left out."""
    world.guild.create_text_channel("___hidden___")
    await world.env.settle()


async def test_beside_a_hidden_channel_winners_get_only_a_role_that_the_bot_made(world):
    chosen = await prize(world, "Staff")
    await hide_a_channel(world)
    await won_by(world, world.ayse)
    assert not holders(world, chosen) and "hidden from me" in world.public()[-1].content
    assert "Set `champion_role` to `new`" in await attempt(world, "champion_role", "Staff")
    await world.set(champion_role="new")
    await world.set(champion_role="none")
    await world.restart()
    await world.set(champion_role="New")
    (own,) = [role for role in world.bot.get_guild(world.guild.id).roles if role.name == "Okey champion"]
    assert own.permissions.value == 0 and holders(world, own) == [world.ayse]


async def test_making_the_role_takes_manage_roles(world):
    assert "needs the Manage Roles" in await attempt(world, "champion_role", "new")
    promote(world)
    world.env.inject_error("POST", "/guilds/*/roles", status=400, code=30005)
    assert "Discord refused" in await attempt(world, "champion_role", "new")
    assert "Okey champion" not in [role.name for role in world.bot.get_guild(world.guild.id).roles]
