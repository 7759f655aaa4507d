"""Standing offers become a table."""

from simcord.builders import ChannelHandle

from bot.hall.calls.offers import Offers
from tests.harness.data.postgres import on_both
from tests.harness.world import labels


def free(world):
    players = world.bot.store.players
    return [players[offer.player].name for offer in world.bot.hall.services[Offers].free(world.guild.id)]


@on_both
async def test_four_who_came_at_different_times_meet_through_a_restart_a_no_show_and_a_refused_dm(world, caller):
    ayse, bora, cem, deniz = world.people
    world.people.append(ece := world.member("Ece"))
    await caller.opt_in(bora, "dm")
    await caller.opt_in(cem, "dm")
    attempts = caller.refuse_dms(bora)
    for person in (ayse, bora, cem):
        assert "You are counted in" in (await world.slash(person, "calls free")).content
        await world.wait(20 * 60)
    await world.restart(after=120)
    assert world.table is None and "3 people are free" in (await world.slash(ece, "okey tables")).content

    await world.slash(deniz, "calls free")
    assert caller.asked() == [ayse, bora, cem, deniz] and attempts() == 1
    await world.slash(ece, "calls free")
    await caller.ready(ayse, bora)
    (dm,) = caller.dms(cem)
    assert "Go to the table" in labels(await world.click(cem.user, dm, "Ready"))
    assert caller.asked() == [deniz] and caller.dms(cem) == []

    await world.restart(after=60)
    assert len(caller.asking()) == 1
    await world.wait(4 * 60)
    assert caller.asked() == [ece] and len(world.table.state.people) == 3
    await caller.ready(ece)
    state = world.table.state
    assert state.stage == "playing" and state.friendly is None
    assert set(state.people) == {world.id_of(person) for person in (ayse, bora, cem, ece)}
    (begun,) = (m for m in world.public() if "your match has begun" in m.content and f"<@{ayse.id}>" in m.content)
    assert "Indicator" in (await world.click(ayse, begun, "My rack")).content
    assert world.rack(ece) and caller.asking() == [] and attempts() == 1
    assert await world.sql("SELECT * FROM call_offers") == []
    assert "Discord refused my direct message" in (await world.slash(bora, "calls settings")).content


async def test_three_start_only_if_each_would_and_the_games_agree(world, caller):
    for person, game in zip(world.people[:3], ("101", None, "classic"), strict=True):
        screen = await world.slash(person, "calls free", **{"game": game} if game else {})
        await world.pick(person, screen, "calls-fewest", "3")
    await world.slash(world.deniz, "calls free")
    assert world.table is None
    await world.slash(world.deniz, "calls busy")
    await world.slash(world.cem, "calls free", game="101")
    await caller.ready(*world.people[:3])
    state = world.table.state
    assert (state.stage, state.game_name, len(state.people), len(state.seats)) == ("playing", "101", 3, 4)
    assert "You are in a match" in (await world.slash(world.cem, "calls free")).content


async def test_a_busy_channel_gets_a_thread_and_a_table_that_nobody_comes_to_closes(world, caller):
    await world.slash(world.admin, "okey join")
    for person in world.people:
        await world.slash(person, "calls free")
    (table,) = [table for table in world.bot.hall if table.state.parent == world.channel.id]
    thread = ChannelHandle(world.env, world.guild, world.env.backend.get_channel(table.state.channel))
    assert caller.asked(thread) == world.people
    await world.wait(5 * 60)
    assert table.state.stage == "closed" and free(world) == [] and caller.asking(thread) == []


async def test_offers_fill_a_lobby_that_has_stood_idle(world, caller):
    for person in world.people[1:]:
        await world.slash(person, "calls free")
    await world.slash(world.ayse, "okey join")
    await world.wait(119)
    assert caller.asked() == []
    await world.wait(2)
    await caller.ready(*world.people[1:])
    assert len(world.table.state.people) == 4 and "your table is full" in world.calls()[-1].content


async def test_the_table_opens_where_everyone_can_see_it(world, caller):
    secret = caller.private_channel(world.deniz)
    for person in world.people[:3]:
        await world.slash(person, "calls free")
    await world.slash(world.deniz, "calls free", secret)
    assert world.bot.hall.at(secret.id) is None and caller.asked() == world.people


async def test_offers_end_with_their_time_a_ban_and_forget_me(world, caller):
    await world.slash(world.ayse, "calls free", until="30 minutes")
    await caller.opt_in(world.cem, "mention")
    for person in (world.bora, world.cem):
        await world.slash(person, "calls free")
    await world.slash(world.admin, "okey-mod ban", player=world.bora, reason="x")
    await world.click(world.cem, await world.slash(world.cem, "okey forget-me"), "Yes")
    assert free(world) == ["Ayşe"] and await world.sql("SELECT * FROM call_settings") == []
    assert "banned" in (await world.slash(world.bora, "calls free")).content
    assert "a day at most" in (await world.slash(world.deniz, "calls free", until="3 days")).content
    await world.wait(30 * 60)
    assert await world.sql("SELECT * FROM call_offers") == []


async def test_someone_whose_time_is_up_is_not_dealt_in(world, caller):
    await world.slash(world.ayse, "calls free", until="20 minutes")
    for person in world.people[1:]:
        await world.slash(person, "calls free")
    await caller.ready(world.ayse, world.bora)
    await world.wait(20 * 60)
    assert world.table.state.people == [world.id_of(world.bora)]


async def test_a_waiting_person_is_called_back_from_their_solo_table(world, caller):
    elsewhere = world.guild.create_text_channel("elsewhere")
    await world.click(world.ayse, await world.slash(world.ayse, "calls free", elsewhere), "Play while you wait")
    assert world.having("sort", world.private(world.ayse, elsewhere))
    for person in world.people[1:]:
        await world.slash(person, "calls free")
    back = world.private(world.ayse, elsewhere)[-1]
    assert "Your table with people is ready" in back.content and labels(back) == ["Go to the table"]
