"""Each option, set by an admin and seen in play."""

import discord
import pytest

from bot.text.options import OPTIONS
from data.settings.settings import ServerSettings
from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import JUNK, OPENER, PAIRS, WINNER
from tests.harness.world import labels
from tests.okey.test_classic import ONE_COLOUR
from tests.okey.test_yuzbir import OPEN

ALL_AT_ONCE = f"{OPENER} Y2 Y3 Y4 Y5 B2 B3 B4 B5 R3"


def settings(world, guild=None):
    return world.bot.store.servers.settings((guild or world.guild).id)


@pytest.mark.parametrize(
    ("options", "rack", "hands", "points"),
    [
        ({"start_points": 3}, f"{WINNER} B13", 2, (3, -1, -1, -1)),
        ({"start_points": 3, "match_end": "first out"}, f"{WINNER} B13", 2, (3, -1, -1, -1)),
        ({"start_points": 1, "match_end": "hands", "hands": 3}, f"{WINNER} B13", 3, (1, -5, -5, -5)),
        ({"match_end": "hands"}, f"{PAIRS} B13", 1, (20, 16, 16, 16)),
        ({"match_end": "hands", "one_colour_doubles": "evet"}, f"{ONE_COLOUR} B13", 1, (20, 16, 16, 16)),
        ({"match_end": "hands", "teams": "on"}, f"{WINNER} B13", 1, (20, 18, 20, 18)),
        ({"101.hands": 2, "preset": "101"}, ALL_AT_ONCE, 2, (-404, 808, 808, 808)),
        ({"101.hands": 1, "101.teams": "yes", "preset": "101"}, ALL_AT_ONCE, 1, (-202, 808, -202, 808)),
    ],
)
async def test_options_that_change_the_score(world, options, rack, hands, points):
    world.rig(rack)
    await world.slash(world.admin, "okey-admin preset", name=options.get("preset", "classic"))
    await world.set(**{name: value for name, value in options.items() if name != "preset"})
    await world.start()
    table = world.table
    while world.table:
        await world.slash(world.ayse, "declare")
        await world.wait(BREAK_SECONDS)
    assert (table.state.match.hands, table.state.match.points) == (hands, points)


@pytest.mark.parametrize(("ending", "goes_on"), [("last_standing", True), ("first_out", False)])
async def test_who_is_out_is_skipped_unless_that_ends_the_match(world, ending, goes_on):
    world.rig(f"{WINNER} B13")
    await world.set(start_points=4, match_end=ending)
    await world.start()
    await world.slash(world.ayse, "declare")
    world.rig(f"{JUNK} K1", WINNER, stock="B13")
    await world.wait(BREAK_SECONDS)
    for person, move in ((world.ayse, "discard K1"), (world.bora, "draw"), (world.bora, "declare")):
        await world.move(person, move)
    await world.wait(BREAK_SECONDS)
    assert bool(world.table) == goes_on
    if goes_on:
        assert world.table.state.dealt == (0, 1) and world.hand.table.stock == 76
        assert "You are out" in (await world.slash(world.cem, "draw")).content


async def test_no_pairs(world):
    world.rig(f"{PAIRS} B13")
    await world.set(pairs="hayır")
    await world.start()
    assert "Declare" not in labels(world.rack(world.ayse))
    assert "not a win" in (await world.slash(world.ayse, "declare")).content


async def test_a_red_indicator_doubles(world):
    world.rig(f"{WINNER} B13", indicator="R8")
    await world.set(red_black_doubles="YES")
    await world.start()
    await world.slash(world.ayse, "declare")
    assert await world.standings() == {"Ayşe": 12, "Bora": -4, "Cem": -4, "Deniz": -4}


async def test_gosterge_has_a_button_when_it_is_possible(world):
    world.rig(f"{WINNER} Y8")
    await world.set(show_indicator="on")
    await world.start()
    rack = await world.click(world.ayse, world.rack(world.ayse), "Show 🟡8")
    assert "Show 🟡8" not in labels(rack) and "Bora\u00a0**19**" in world.board().content
    assert "only on your first turn" in (await world.slash(world.ayse, "okey show")).content
    await world.slash(world.ayse, "declare")
    assert "Bora **17** (-3) · 1 of it for gösterge" in world.results()[0].content


async def test_rising_openings(world):
    world.rig(f"{OPENER} R3", OPENER)
    await world.slash(world.admin, "okey-admin preset", name="101")
    await world.set(rising="true")
    await world.start()
    for person, move in ((world.ayse, OPEN), (world.ayse, "discard R3"), (world.bora, "draw")):
        await world.move(person, move)
    assert "worth 106, and opening needs 107" in (await world.move(world.bora, OPEN)).content


@pytest.mark.parametrize(
    ("typed", "seconds"), [("90s", 90), ("2m", 120), ("1m 30s", 90), ("15", 15), ("1,5 dakika", 90), ("1 day", 86400)]
)
async def test_turn_seconds(world, typed, seconds):
    await world.set(turn_seconds=typed)
    await world.start()
    await world.wait(seconds - 1)
    assert not world.hand.moves
    await world.wait(1)
    assert world.hand.moves


@pytest.mark.parametrize(
    ("hints", "people", "given"),
    [("practice", 1, True), ("practice", 2, False), ("always", 2, True), ("never", 1, False)],
)
async def test_hints(world, hints, people, given):
    world.rig(WINNER.replace("R3", "R9") + " Y2")
    await world.set(hints=hints)
    await world.start(people)
    assert ("Hint" in labels(world.rack(world.ayse))) == given
    hint = await world.slash(world.ayse, "okey hint")
    assert ("💡 Discard" in hint.content and "1 tile from winning" in hint.content) == given
    assert ("Tiles that help: ❤️3" in hint.content) == given


async def test_players_choose(world):
    await world.set(players_choose="no")
    assert "its own rules" in (await world.slash(world.ayse, "okey join", preset="quick")).content
    assert world.table is None
    await world.slash(world.ayse, "okey join")
    assert "preset:" not in str(world.board().components)


@pytest.mark.parametrize(
    ("options", "preset", "reason"),
    [
        ({}, "short", None),
        ({"league_min_people": 3}, None, "too few people"),
        ({"league_channels": "other"}, None, "leaves this channel out"),
        ({"league_channels": "okey"}, None, None),
        ({}, "no_pairs", "rules differ"),
        ({"pairs": "no"}, "no_pairs", None),
    ],
)
async def test_what_makes_a_friendly(world, options, preset, reason):
    channels = {"other": world.guild.create_text_channel("other").mention, "okey": world.channel.mention}
    world.rig(f"{WINNER} B13")
    await world.set(**{name: channels.get(value, value) for name, value in options.items()})
    await world.start(2, preset)
    await world.slash(world.ayse, "declare")
    assert (reason or "counts for the league") in world.public()[0].content
    assert (reason or "League: Ayşe +2, Bora -2") in world.results()[0].content
    assert await world.standings() == ({} if reason else {"Ayşe": 2, "Bora": -2})


async def test_channels_that_may_hold_tables(world):
    other = world.guild.create_text_channel("other")
    await world.pick(world.admin, await world.slash(world.admin, "okey-admin channels"), "set", other)
    assert other.mention in (await world.slash(world.ayse, "okey join")).content
    clash = await world.slash(world.admin, "okey-admin set", option="league_channels", value=world.channel.mention)
    assert "must share a channel" in clash.content and not settings(world).league_channels
    await world.slash(world.admin, "okey-admin channels", channels="all")
    assert "seated" in (await world.slash(world.ayse, "okey join")).content


@pytest.mark.parametrize(
    ("option", "value", "allowed"),
    [
        ("start_points", "0", "from 1 to 200"),
        ("start_points", "lots", "from 1 to 200"),
        ("turn_seconds", "5s", "15 seconds to 24 hours"),
        ("turn_seconds", "1:30", "such as 90s or 2m"),
        ("turn_seconds", "-60", "such as 90s or 2m"),
        ("pairs", "maybe", "true or false"),
        ("match_end", "never", "last_standing, first_out, or hands"),
        ("time_zone", "../etc/passwd", "Europe/Istanbul"),
        ("channels", "<#123>", "this server's channels"),
        ("league_presets", "cafe, poker", "`cafe, partners`"),
        ("league_presets", ",", "`cafe, partners`"),
        ("league_pair_hands", "0", "from 1 to 1000, or unlimited"),
        ("league_pair_hands", "1001", "from 1 to 1000, or unlimited"),
        ("moderator_role", "<@&123456789012345678>", "this server's roles"),
        ("champion_role", "9" * 40, "this server's roles"),
        ("colour", "red", "`start_points`"),
    ],
)
async def test_a_bad_value_is_refused_with_what_is_allowed(world, option, value, allowed):
    assert allowed in (await world.slash(world.admin, "okey-admin set", option=option, value=value)).content
    assert settings(world) == ServerSettings()
    assert "Nothing has been changed" in (await world.slash(world.admin, "okey-admin log")).content


async def test_every_suggested_value_of_every_option_is_accepted(world):
    names = {
        choice["value"]
        for option in OPTIONS.values()
        for choice in await world.admin.autocomplete(world.channel, "okey-admin set", "option", option.name)
    }
    assert len(names) == len(OPTIONS)
    may_make_roles = discord.Permissions(manage_guild=True, manage_roles=True)
    world.admin = world.guild.add_member(
        world.env.create_user("Owner"), roles=[world.guild.create_role("owners", permissions=may_make_roles)]
    )
    for name in names:
        choices = await world.admin.autocomplete(world.channel, "okey-admin set", "value", "", option=name)
        await world.set(**{name: choices[0]["name"]})
        await world.set(**{name: choices[min(1, len(choices) - 1)]["value"]})
        await world.slash(world.admin, "okey-admin reset", option=name)
    assert settings(world).model_copy(update={"rules": {}}) == ServerSettings()


async def test_the_panel_changes_options_by_menus_and_buttons(world):
    admin, panel = world.admin, await world.slash(world.admin, "okey-admin show")
    await world.pick(admin, panel, "use", "cafe")
    await world.pick(admin, panel, "option", "classic.pairs")
    await world.pick(admin, panel, "set", "false")
    await world.pick(admin, panel, "option", "time_zone")
    await world.click(admin, panel, "Type a value")
    await world.fill_in(admin, "istanbul")
    assert "**Europe/Istanbul**" in panel.content
    assert settings(world).rules["classic"] == {"match_end": "first_out", "show_indicator": True, "pairs": False}
    log = (await world.slash(admin, "okey-admin log")).content
    assert "Admin set `classic.pairs` → false" in log and "Admin chose the preset `cafe`" in log
    await world.click(admin, await world.click(admin, panel, "Reset"), "Yes")
    assert settings(world) == ServerSettings()


async def test_settings_outlive_a_restart_and_a_running_match_keeps_its_rules(world):
    await world.start()
    await world.set(pairs="no", turn_seconds=15)
    await world.restart()
    rules = (await world.slash(world.bora, "okey rules")).content
    assert "Seven pairs win a hand: **yes**" in rules and "**1 minute**" in rules
    rules = (await world.slash(world.bora, "okey rules", world.guild.create_text_channel("other"))).content
    assert "Seven pairs win a hand: **no**" in rules and "**15 seconds**" in rules


async def test_every_admin_command_and_control_checks_the_permission_itself(world, monkeypatch):
    await world.start()
    panel = await world.slash(world.admin, "okey-admin show")
    monkeypatch.setattr("simcord.actors._check_command_access", lambda *_: None)
    values = {"name": "cafe", "option": "pairs", "value": "no", "language": "tr", "player": world.bora}
    values |= {"points": 5, "reason": "x", "match": 1, "file": ("lig.csv", b"Name,Points\nAli,1")}
    commands = world.bot.tree.get_command("okey-admin").commands
    for command in commands:
        options = {p.name: values[p.name] for p in command.parameters if p.required}
        assert "Manage Server" in (await world.slash(world.ayse, command.qualified_name, **options)).content
    world.env.backend.edit_member(world.guild.id, world.admin.id, {"role_ids": []})
    assert "Manage Server" in (await world.pick(world.admin, panel, "use", "cafe")).content
    assert len(commands) == 15 and settings(world) == ServerSettings() and world.table
    assert not await world.sql("SELECT * FROM admin_log")


async def test_nothing_of_one_server_is_seen_or_changed_from_another(world):
    world.rig(f"{WINNER} B13")
    await world.set(start_points=2)
    await world.start()
    await world.slash(world.ayse, "declare")
    guild = world.env.create_guild()
    channel, ayse = guild.create_text_channel("okey"), world.member("", True, guild, world.ayse.user)

    async def there(command, **options):
        return (await world.slash(ayse, command, channel, **options)).content

    assert "No points yet" in await there("league standings")
    assert "has not played" in await there("league profile")
    assert "No match" in await there("league history")
    assert "no such match" in await there("league history", match=1)
    assert "no such finished hand" in await there("okey record", match=1)
    assert "no league points" in await there("okey-admin void", match=1, reason="spite")
    assert "Nothing has been changed" in await there("okey-admin log")
    assert "**20**" in await there("okey rules")
    await world.click(ayse, await world.slash(ayse, "okey forget-me", channel), "Yes")
    await there("okey-admin reset")
    await there("okey-admin season")
    assert (await world.standings())["Ayşe"] == 6 and settings(world).rules["classic"] == {"start_points": 2}
