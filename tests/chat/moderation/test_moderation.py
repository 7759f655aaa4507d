"""Moderators kick, ban, unban and close tables."""

import discord
import pytest

from data.admin_log import Note
from data.moderation.bans import Ban
from data.servers import KEPT_SECONDS
from tests.chat.core.test_nothing_changed import refuse, stored
from tests.harness.world import labels

DAY = 86400


def moderator(world, name="Mert"):
    role = world.guild.create_role("mods", permissions=discord.Permissions(moderate_members=True))
    return world.guild.add_member(world.env.create_user(name), roles=[role])


async def mod(world, command, by=None, **options):
    reply = await world.slash(by or world.admin, f"okey-mod {command}", **options)
    assert reply.ephemeral
    return reply.content


def direct(world, person):
    backend = world.env.backend
    return [message.content for message in backend.messages.get(backend.dm_channels.get(person.id), {}).values()]


def refuse_posts(world, channel):
    world.env.inject_error("POST", f"/channels/{channel}/messages", status=403, code=50007, times=None)


def close_direct_messages(world, person):
    refuse_posts(world, world.env.backend.get_dm_channel(person.id).id)


def id_of(world, person):
    found = world.bot.store.players.find(world.guild.id, person.id)
    return found and found.id


def status(world, person, table=None):
    state = (table or world.table).state
    return state.seat(state.seat_of(id_of(world, person))).status


async def log(world):
    return (await world.slash(world.admin, "okey-admin log")).content


async def test_it_takes_a_permission_or_the_role(world):
    role = world.guild.create_role("helpers")
    holder, timer = world.guild.add_member(world.env.create_user("Hale"), roles=[role]), moderator(world)
    await world.start(2)
    aimed = {"player": world.bora}
    for command, options in {"kick": aimed, "ban": {**aimed, "reason": "x"}, "unban": aimed, "end": {}}.items():
        assert "That is for moderators" in await mod(world, command, holder, **options)
    assert "That is for moderators" in await mod(world, "bans", holder)
    assert await world.sql("SELECT * FROM admin_log") == [] and id_of(world, holder) is None
    await world.bot.store.servers.change(
        world.guild.id, lambda settings: settings.with_option("moderator_role", role.id), Note(0, None, "reset")
    )
    for person in (holder, timer, world.admin):
        assert "Nobody is banned" in await mod(world, "bans", person)
    assert "Only an admin" in await mod(world, "ban", timer, player=holder, reason="x")


async def test_a_kick_gives_the_seat_to_the_computer_and_says_why_in_private(world):
    await world.start(3)
    reply = await mod(world, "kick", player=world.bora, reason="**slow** @everyone")
    assert "rank last" in reply and "I told them by direct message" in reply and status(world, world.bora) == "left"
    (told,) = direct(world, world.bora)
    assert r"\*\*slow\*\* \@everyone" in told and f"<#{world.channel.id}>" in told and "Admin" not in told
    assert not any("slow" in message.content for message in world.public())
    assert rf"Admin put Bora out of table 1 (<#{world.channel.id}>) — \*\*slow" in await log(world)
    await world.restart()
    await world.slash(world.bora, "okey join")
    assert status(world, world.bora) == "left"
    for person in (world.bora, world.deniz):
        assert "not at this table" in await mod(world, "kick", player=person)
    assert len(await world.sql("SELECT * FROM admin_log")) == 1 and id_of(world, world.deniz) is None


@pytest.mark.parametrize("command", ["kick", "ban"])
async def test_without_direct_messages_a_note_is_left_that_only_they_can_open(world, command):
    await world.start(3)
    close_direct_messages(world, world.bora)
    assert "that only they can open" in await mod(world, command, player=world.bora, reason="stalling")
    await mod(world, "kick", player=world.cem, reason="other")
    (call,) = world.having("notice", world.public())
    assert call.content == f"<@{world.bora.id}>, there is a private note for you."
    (post,) = [r.json for r in world.env.http_requests if "private note" in str(r.json)]
    assert "users" in post["allowed_mentions"]["parse"]
    await world.restart()
    for other in (world.cem, world.deniz):
        assert (await world.click(other, call, "Read")).content == "There is no note for you here."
    note = await world.click(world.bora, call, "Read")
    assert note.ephemeral and note.content.endswith("Reason: stalling")


async def test_the_moderator_hears_when_nobody_could_be_told(world):
    await world.start(3)
    close_direct_messages(world, world.bora)
    refuse_posts(world, world.channel.id)
    assert "Please tell them why" in await mod(world, "kick", player=world.bora)
    assert "when they next try to play" in await mod(world, "ban", player=world.bora, reason="rude")
    assert "Reason: rude" in (await world.slash(world.bora, "okey join")).content
    assert "tell them yourself" in await mod(world, "unban", player=world.bora)
    assert "tell its players why" in await mod(world, "end")


async def test_a_ban_takes_every_seat_and_place_and_an_unban_gives_none_back(world):
    lobby, lined, promised, fresh = (world.guild.create_text_channel(name) for name in "abcd")
    await world.start(2)
    for person in (world.cem, world.bora):
        await world.slash(person, "okey join", lobby)
    bora, at = id_of(world, world.bora), lambda channel: world.bot.hall.at(channel.id)
    for channel in (lined, promised):
        await world.start(1, channel=channel)
    await at(lined).line_up(bora)
    await at(promised).take_over(bora)
    assert "at 4 tables" in await mod(world, "ban", player=world.bora, reason="rude")
    assert status(world, world.bora) == "left"
    assert not any(bora in at(channel).state.involved for channel in (lobby, lined, promised))
    assert "banned you" in (await world.slash(world.bora, "okey join", fresh)).content and at(fresh) is None

    assert "can play again" in await mod(world, "unban", player=world.bora)
    assert "is not banned" in await mod(world, "unban", player=world.bora)
    await world.restart()
    for channel in (world.channel, fresh):
        await world.slash(world.bora, "okey join", channel)
    assert status(world, world.bora) == "left" and at(fresh).state.people == [bora]
    banned, lifted = direct(world, world.bora)
    assert "for good.\nReason: rude" in banned and "lifted your ban" in lifted
    assert [line.split("> ")[1] for line in (await log(world)).splitlines()[1:]] == [
        "Admin lifted the ban on Bora",
        "Admin banned Bora for good — rude",
    ]


async def test_a_second_ban_replaces_the_first_and_lapses_in_its_time(world):
    await mod(world, "ban", player=world.bora, reason="first")
    assert "replaces an earlier ban (for good)" in await mod(world, "ban", player=world.bora, reason="second", days=2)
    assert "banned Bora for 2 days — second" in await log(world)
    await world.restart(after=2 * DAY - 60)
    assert (await world.slash(world.bora, "okey join")).content.endswith("within 1 day. Reason: second")
    await world.wait(61)
    assert "Nobody is banned" in await mod(world, "bans")
    assert "You are seated" in (await world.slash(world.bora, "okey join")).content
    await world.wait(3600)
    assert await world.sql("SELECT * FROM bans") == []


async def test_the_list_pages_through_bans_of_people_outside_the_server(world):
    strangers = [world.env.create_user(f"Out{number}") for number in range(6)]
    for days, user in enumerate(strangers, 1):
        await mod(world, "ban", player=user, reason="*" * 100, days=days)
    first = await world.slash(world.admin, "okey-mod bans")
    assert "Okey: 6" in first.content and f"**Out0** (`{strangers[0].id}`) until <t:" in first.content
    assert "Out5" not in first.content and labels(first) == ["Next"]
    second = await world.click(world.admin, first, "Next")
    assert "Out5" in second.content and "Out4" not in second.content
    assert "can play again" in await mod(world, "unban", player=strangers[0])
    assert "Okey: 5" in (await world.click(world.admin, second, "Previous")).content


async def test_who_cannot_be_acted_on(world):
    mert, other, admin = moderator(world), moderator(world, "Nur"), world.member("Second", admin=True)
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    for person in (mert, other, admin):
        await world.slash(person, "okey join")
    for person, why in ((mert, "yourself"), (robot, "a bot"), (other, "Only an admin"), (admin, "Only an admin")):
        for command in ("kick", "ban"):
            assert why in await mod(world, command, mert, player=person, reason="x")
    assert "cannot be banned" in await mod(world, "ban", player=admin, reason="x")
    assert "Give a reason" in await mod(world, "ban", player=world.bora, reason="\u2800")
    assert await world.sql("SELECT * FROM admin_log") == []
    await mod(world, "kick", player=admin)
    await mod(world, "ban", player=mert, reason="x")
    assert world.table.state.people == [id_of(world, other)]
    assert "Only an admin" in await mod(world, "unban", mert, player=mert)


async def test_a_moderator_cannot_win_a_league_match_by_putting_someone_out(world):
    mert = moderator(world)
    await world.slash(mert, "okey join")
    await world.start(2)
    for has_left in (False, True):
        if has_left:
            await world.slash(mert, "okey leave")
        for command in ("kick", "ban"):
            assert "You both play" in await mod(world, command, mert, player=world.bora, reason="x")
    table = world.table
    assert status(world, world.bora) == "here"
    await mod(world, "end", mert)
    assert "Mert closed table 1, where they were playing a league match" in await log(world)
    assert not any(moved.rating_change for moved in table.state.movements)
    assert "is banned" in await mod(world, "ban", mert, player=world.bora, reason="x")


async def test_a_moderator_may_kick_from_their_own_friendly_match(world):
    await world.set(league_min_people=4)
    await world.slash(world.admin, "okey join")
    await world.start(2)
    await mod(world, "kick", player=world.bora)
    assert status(world, world.bora) == "left" and direct(world, world.bora)[0].endswith("No reason was given.")


async def test_a_table_is_told_who_closed_it_and_why(world):
    mert, office = moderator(world), world.guild.create_text_channel("office")
    await world.start(2)
    assert "no table in that channel" in (await mert.slash(office, "okey-mod end", channel=office)).response.content
    await mert.slash(office, "okey-mod end", channel=world.channel, reason="time for bed")
    assert world.table is None and world.public(office) == []
    assert "**Mert** closed this table as a moderator.\nReason: time for bed" in [m.content for m in world.public()]
    assert "Mert closed table 1 — time for bed" in await log(world)


async def test_nothing_is_done_and_nobody_told_if_the_log_cannot_be_written(world, errors):
    await world.start(2)
    await mod(world, "ban", player=world.cem, reason="x")
    before, aimed = world.table.now, {"player": world.bora, "reason": "x"}
    await refuse(world, "INSERT ON admin_log")
    for command, options in {"kick": aimed, "ban": aimed, "unban": {"player": world.cem}, "end": {}}.items():
        assert "nothing was changed" in await mod(world, command, **options) and errors.pop()
    assert world.table.now is before and not direct(world, world.bora)
    assert await world.sql("SELECT user_id FROM bans") == [(world.cem.id,)] and "Okey: 1" in await mod(world, "bans")


async def test_a_restart_between_a_ban_and_the_removals_finishes_them(world):
    await world.start(3)
    await world.bot.store.bans.impose(world.guild.id, world.bora.id, Ban(None, "x"), Note(0, None, "ban"))
    await world.restart()
    assert status(world, world.bora) == "left"


async def test_bans_go_with_their_servers_data(world):
    store, gone, now = world.bot.store, 12345, world.bot.chat.clock.now()
    for server in (gone, world.guild.id):
        await store.bans.impose(server, world.bora.id, Ban(None, "x"), Note(now, None, "ban"))
    await store.servers.mark(gone, left_at=now - KEPT_SECONDS)
    await world.wait(3600)
    assert await world.sql("SELECT server_id FROM bans") == [(world.guild.id,)]
    assert store.bans.of(gone, world.bora.id, now) is None and store.bans.of(world.guild.id, world.bora.id, now)


async def test_forget_me_leaves_a_ban_with_only_the_account_and_the_end(world, tmp_path):
    await world.slash(world.ayse, "okey join")
    await mod(world, "ban", player=world.bora, reason="insults", days=3)
    await mod(world, "ban", player=world.cem, reason="fed tiles to Bora")
    question = await world.slash(world.bora, "okey forget-me")
    assert "**Your ban stays** until <t:" in question.content
    done = (await world.click(world.bora, question, "Yes")).content
    assert "Your ban stays" in done and "no longer knows you" not in done
    for restart in (False, True):
        if restart:
            await world.restart()
        for reply in (await world.slash(world.bora, "okey join"), await world.click(world.bora, world.board(), "Join")):
            assert reply.content.endswith("The ban ends within 3 days.")
        listed = await mod(world, "bans")
        assert f"<@{world.bora.id}>" in listed and "fed tiles to …" in listed
    assert "Nothing else about you" in (await world.slash(world.bora, "okey forget-me")).content
    assert b"Bora" not in stored(tmp_path) and b"insults" not in stored(tmp_path)
    assert "can play again" in await mod(world, "unban", player=world.bora)
    assert id_of(world, world.bora) is None and "lifted the ban on Former player" in await log(world)
    assert "You are seated" in (await world.slash(world.bora, "okey join")).content


async def test_a_person_is_told_in_their_own_language(world):
    await world.slash(world.bora, "okey language", language="tr")
    assert "is banned" in await mod(world, "ban", player=world.bora, reason="küfür")
    assert direct(world, world.bora)[0].endswith("süresiz olarak yasakladı.\nGerekçe: küfür")
