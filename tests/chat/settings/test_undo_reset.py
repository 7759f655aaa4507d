"""Taking back a reset of every option."""

from data.settings.settings import ServerSettings
from tests.chat.settings.test_options import settings
from tests.harness.world import labels


async def due(world):
    return (await world.bot.store.seasons.current(world.guild.id)).due_at


async def test_undo_outlives_a_restart_restores_the_season_and_works_once(world):
    await world.slash(world.admin, "okey-admin preset", name="101_quick")
    await world.set(season_length="week", time_zone="UTC+3", channels="okey", pairs="no")
    before, was_due = settings(world), await due(world)
    reply = await world.slash(world.admin, "okey-admin reset")
    assert settings(world) == ServerSettings() and await due(world) is None
    await world.restart()
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await world.admin.click(reply, label="Undo")
    assert (settings(world), await due(world)) == (before, was_due)
    assert "already been undone" in (await world.click(world.admin, reply, "Undo")).content
    assert (await world.slash(world.admin, "okey-admin log")).content.count("Admin undid a reset") == 1


async def test_the_panels_undo_keeps_and_names_what_was_changed_since(world):
    await world.set(hints="never", turn_seconds=30, pairs="no", start_points=5)
    panel = await world.slash(world.admin, "okey-admin show")
    await world.click(world.admin, await world.click(world.admin, panel, "Reset"), "Yes")
    await world.set(turn_seconds=90, pairs="yes")
    await world.click(world.admin, panel, "Undo")
    assert "keeps its new value: `turn_seconds`, `classic.pairs`." in panel.content and "Undo" not in labels(panel)
    assert settings(world) == ServerSettings(hints="never", turn_seconds=90, rules={"classic": {"start_points": 5}})


async def test_a_preset_chosen_since_stays_whole(world):
    await world.set(pairs="no", hints="never")
    await world.slash(world.admin, "okey-admin preset", name="101")
    reply = await world.slash(world.admin, "okey-admin reset")
    await world.slash(world.admin, "okey-admin preset", name="classic")
    assert "the game of new tables, `classic.pairs`" in (await world.click(world.admin, reply, "Undo")).content
    assert settings(world) == ServerSettings(hints="never", rules={"classic": {}})


async def test_undo_never_leaves_the_league_without_a_channel(world):
    world.guild.create_text_channel("other")
    await world.set(league_channels="okey")
    reply = await world.slash(world.admin, "okey-admin reset")
    await world.set(channels="other")
    assert "must share a channel" in (await world.click(world.admin, reply, "Undo")).content
    assert settings(world).league_channels == ()


async def test_undo_needs_the_permission_and_something_to_undo(world):
    assert labels(await world.slash(world.admin, "okey-admin reset")) == []
    await world.set(hints="never")
    reply = await world.slash(world.admin, "okey-admin reset")
    world.env.backend.edit_member(world.guild.id, world.admin.id, {"role_ids": []})
    assert "Manage Server" in (await world.click(world.admin, reply, "Undo")).content
    assert settings(world) == ServerSettings()
