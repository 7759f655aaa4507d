"""Options that are presets, a cap or a role."""

import discord
import pytest

from bot.chat.settings import options_screen as screens
from bot.text.i18n import LANGUAGES, translator
from bot.text.options import OPTIONS
from bot.text.parsing.options import read_value
from bot.text.parsing.roles import read_role
from data.settings.settings import ServerSettings
from okey.games import GAMES, PRESETS
from tests.chat.settings.test_option_words import suggested
from tests.chat.settings.test_options import settings


def promote(world):
    """Let the admin choose the winners' role. Roles that are made after this one stand below it."""
    role = world.guild.create_role("keepers", permissions=discord.Permissions(manage_roles=True))
    world.env.backend.add_member_role(world.guild.id, world.admin.id, role.id)


async def attempt(world, option, value, person=None):
    return (await world.slash(person or world.admin, "okey-admin set", option=option, value=value)).content


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        *(("league_presets", typed, ("cafe", "partners")) for typed in ("partners cafe", "Kahvehane ve Eşli")),
        ("league_presets", "`Café`,partners, cafe,", ("cafe", "partners")),
        ("league_presets", "カフェ、ペア戦", ("cafe", "partners")),
        ("league_presets", "101 quick", ("101_quick",)),
        ("league_presets", "101, quick", ("quick", "101")),
        ("league_presets", "all", tuple(PRESETS)),
        ("league_presets", "YOK", ()),
        *(("league_pair_hands", typed, 12) for typed in ("12", "12 hands", "１２局")),
        *(("league_pair_hands", typed, None) for typed in ("Unlimited", "no limit", "SINIRSIZ", "off", "∞")),
    ],
)
def test_what_admins_type(option, typed, value):
    assert read_value(translator("en"), OPTIONS[option], typed) == value


def test_a_role_by_mention_id_or_name():
    id = 10**17
    names = {id: "🏆 Şampiyon", 2: "none", 3: "Mod", 4: "mod"}
    assert {read_role(typed, names) for typed in (f"<@&{id}>", f" {id}", "@🏆 Şampiyon", "“SAMPIYON”")} == {id}
    assert [read_role(typed, names) for typed in ("none", "@none", "@Mod", "mod")] == [None, 2, 3, 4]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_panel_fits_and_its_presets_read_back(language):
    t, ids, option = translator(language), tuple(range(10**18, 10**18 + 25)), OPTIONS["league_presets"]
    full = ServerSettings(league_presets=tuple(PRESETS), channels=ids, league_channels=ids, champion_role=ids[0])
    notice = option.line(t, full.league_presets)
    assert all(len(screens.panel_screen(t, full, set(), "!" * 600, game, notice).text) < 4000 for game in GAMES)
    assert read_value(t, option, option.show(t, full.league_presets)) == full.league_presets


async def test_the_panel_the_log_the_rules_and_undo(world, monkeypatch):
    promote(world)
    admin, role = world.admin, world.guild.create_role("Champion")
    panel = await world.slash(admin, "okey-admin show")
    for name, picked in (("league_presets", ()), ("league_presets", ("quick", "101")), ("champion_role", (role,))):
        await world.pick(admin, panel, "option", name)
        await world.pick(admin, panel, "set", *picked)
    await world.set(league_pair_hands=8)
    chosen = ServerSettings(league_presets=("quick", "101"), champion_role=role.id, league_pair_hands=8)
    assert settings(world) == chosen
    log, rules = [(await world.slash(admin, command)).content for command in ("okey-admin log", "okey rules")]
    assert all(f"→ {value}" in log for value in ("none", "quick, 101", role.mention, "8"))
    assert all(f"**{value}**" in rules for value in ("Quick: one hand; Okey 101", role.mention, "8"))
    await world.click(admin, await world.slash(admin, "okey-admin reset"), "Undo")
    assert settings(world) == chosen
    assert await suggested(world, "champion_role") == ["none", "new — a role that I make for the winners", "@Champion"]
    assert await suggested(world, "league_presets", "cafe, 101_ris") == [
        "cafe, 101_rising — Café: first out ends it, with gösterge; 101 rising (katlamalı)"
    ]
    monkeypatch.setattr(screens, "MENU_SIZE", 15)
    assert (
        "`language`"
        in (await world.pick(admin, await world.slash(admin, "okey-admin show"), "more", "language")).content
    )


async def test_roles_that_are_refused(world):
    guild = world.guild
    high = guild.create_role("high", position=50)
    assert "Manage Roles" in await attempt(world, "champion_role", "high")
    promote(world)
    plain, local, _, _ = map(guild.create_role, ("plain", "local", "twin", "twin"))
    guild.create_text_channel("modded", overwrites={local: discord.PermissionOverwrite(manage_messages=True)})
    guild.create_role("timeouts", permissions=discord.Permissions(moderate_members=True))
    guild.create_role("boosters", managed=True)
    foreign = world.env.create_guild().create_role("foreign")
    await world.set(moderator_role="plain")
    refusals = {"high": "above it", "timeouts": "moderating", "local": "moderating", "boosters": "another app"}
    refusals |= {"@everyone": "Discord", "plain": "cannot also", "twin": "Several", foreign.mention: "not a value"}
    for typed, why in refusals.items():
        assert why in await attempt(world, "champion_role", typed)
    assert "everyone a moderator" in await attempt(world, "moderator_role", "@everyone")
    assert settings(world) == ServerSettings(moderator_role=plain.id)
    world.env.backend.guilds[guild.id].owner_id = world.bot.get_guild(guild.id).owner_id = world.admin.id
    await world.set(champion_role="high")
    assert "cannot also" in await attempt(world, "moderator_role", str(high.id))


async def test_undo_leaves_out_a_role_that_could_not_be_set(world):
    promote(world)
    champion, mods = map(world.guild.create_role, ("Champion", "Mods"))
    await world.set(champion_role="champion", moderator_role="mods", hints="never")
    reset = await world.slash(world.admin, "okey-admin reset")
    world.env.backend.edit_role(world.guild.id, champion.id, {"permissions": discord.Permissions.ban_members.flag})
    world.env.backend.delete_role(world.guild.id, mods.id)
    told = (await world.click(world.admin, reset, "Undo")).content
    assert "moderating powers" in told and "deleted" in told and settings(world) == ServerSettings(hints="never")


async def test_what_the_bot_lacks_is_explained(world):
    backend, id = world.env.backend, world.guild.id
    chief = world.guild.create_role("chief", permissions=discord.Permissions(manage_roles=True), position=90)
    backend.add_member_role(id, world.admin.id, chief.id)
    world.guild.create_role("Champion", position=50)
    assert "Move mine above it" in await attempt(world, "champion_role", "Champion")
    backend.edit_role(id, world.bot.get_guild(id).me.top_role.id, {"permissions": 0})
    assert "I need the Manage Roles" in (await world.slash(world.admin, "okey-admin show")).content
