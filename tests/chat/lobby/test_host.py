"""A table's host and lock, and the rules that a lobby puts together."""

from okey.table.waits import LOBBY_SECONDS
from tests.harness.world import controls, labels


async def lobby_of(world, *people, preset="classic"):
    for person in people:
        await world.slash(person, "okey join", preset=preset)


async def options(world, person):
    return await world.click(person, world.board(), "Options…")


async def test_the_host_is_whoever_opened_it_and_then_the_longest_seated(world):
    await lobby_of(world, world.ayse, world.bora, world.cem, world.deniz)
    assert "**Ayşe** · host" in world.board().content
    await world.slash(world.ayse, "okey leave")
    await world.slash(world.ayse, "okey join")
    assert "**Bora** · host" in world.board().content
    await world.slash(world.deniz, "okey start")
    await world.slash(world.bora, "okey leave")
    await world.restart()
    assert "The host is Cem" in (await options(world, world.ayse)).content
    assert "Lock" in labels(await options(world, world.cem))


async def test_a_locked_table_is_the_hosts_to_change_and_start_and_seats_only_the_invited(world):
    await lobby_of(world, world.ayse, world.bora)
    boras = await options(world, world.bora)
    assert "Lock" not in labels(boras)
    panel = await world.click(world.ayse, await options(world, world.ayse), "Lock")
    await world.restart()
    before = world.table.state
    for reply in (
        await world.click(world.bora, world.board(), "Start"),
        await world.slash(world.bora, "okey start"),
        await world.click(world.bora, world.board(), "Remove"),
        await world.pick(world.bora, world.board(), "preset", "101"),
        await world.pick(world.bora, world.board(), "level", "hard"),
        await world.pick(world.bora, boras, "pace", "15"),
        await world.pick(world.bora, boras, "length", "3"),
        await world.pick(world.bora, boras, "switches", "teams"),
    ):
        assert "Only the table's host" in reply.content
    assert "locked" in (await world.slash(world.cem, "okey join")).content
    assert world.table.state == before and "🔒 Locked: Ayşe" in world.board().content

    assert "1 person is invited" in (await world.invite(world.ayse, panel, world.cem)).content
    (call,) = world.calls()
    assert call.content == f"<@{world.cem.id}>: the host invites you to this table."
    await world.click(world.cem, call, "Join")

    asked = await world.click(world.deniz, await world.slash(world.deniz, "okey join"), "Ask the host")
    assert "You have asked" in asked.content and "Asking the host for a seat: Deniz" in world.board().content
    await world.click(world.ayse, await options(world, world.ayse), "Invite")
    assert world.calls()[-1].content == f"<@{world.deniz.id}>: you have a seat at this table now."
    await world.click(world.ayse, world.board(), "Start")
    assert len(world.table.state.people) == 4 and world.table.state.stage == "playing"


async def test_a_rematch_keeps_its_lock_but_a_stranger_opens_a_table_of_their_own(world):
    await lobby_of(world, world.ayse, world.bora)
    await world.click(world.ayse, await options(world, world.ayse), "Lock")
    await world.slash(world.ayse, "okey start")
    await world.slash(world.admin, "okey-admin end")
    (closing,) = world.having("rematch", world.public())
    await world.click(world.bora, closing, "Rematch")
    assert "locked" in (await world.click(world.cem, closing, "Rematch")).content
    await world.wait(LOBBY_SECONDS)
    await world.click(world.cem, closing, "Rematch")
    assert not world.table.state.locked


async def test_a_lobby_combines_partners_rising_hands_and_pace(world):
    await lobby_of(world, world.ayse, world.bora, preset="101")
    await world.click(world.ayse, world.board(), "Remove")
    panel = await options(world, world.bora)
    panel = await world.pick(world.bora, panel, "switches", "teams", "rising")
    panel = await world.pick(world.bora, panel, "length", "11")
    panel = await world.pick(world.bora, panel, "pace", "86400")
    assert "A friendly: its rules differ" in panel.content
    assert "Time for a turn: **24 hours**" in world.board().content
    await world.restart()
    await world.slash(world.ayse, "okey start")
    state = world.table.state
    assert (state.options, state.turn_seconds, len(state.seats)) == (
        {"teams": True, "rising": True, "hands": 11},
        86400,
        4,
    )
    await world.slash(world.admin, "okey-admin end")
    await world.click(world.ayse, world.having("rematch", world.public())[0], "Rematch")
    assert (world.table.state.options, world.table.state.pace) == (state.options, 86400)


async def test_classic_has_a_number_of_hands_or_runs_on_and_either_counts(world):
    await lobby_of(world, world.ayse, world.bora)
    panel = await world.pick(world.ayse, await options(world, world.ayse), "length", "3")
    assert world.table.state.options == {"match_end": "hands", "hands": 3}
    assert "counts for the league" in panel.content
    panel = await world.pick(world.ayse, panel, "length", "0")
    assert world.table.state.options == {}
    await world.pick(world.ayse, world.board(), "preset", "101")
    assert "no such option" in (await world.pick(world.ayse, panel, "switches", "show_indicator")).content


async def test_without_players_choose_only_the_lock_is_on_offer(world):
    await lobby_of(world, world.ayse)
    old = await world.pick(world.ayse, await options(world, world.ayse), "pace", "15")
    await world.set(players_choose=False)
    assert [control["custom_id"] for control in controls(await options(world, world.ayse))] == ["lock:1:1"]
    assert "admins set the rules" in (await world.pick(world.ayse, old, "length", "2")).content
    await world.slash(world.ayse, "okey start")
    assert world.table.state.turn_seconds == 60


async def test_league_presets_let_other_rules_count(world):
    await lobby_of(world, world.ayse, world.bora, preset="101_rising")
    assert "A friendly" in world.board().content
    await world.set(league_presets="101_rising cafe")
    await world.pick(world.ayse, await options(world, world.ayse), "length", "2")
    assert "counts for the league" in world.board().content
    await world.pick(world.ayse, world.board(), "preset", "101_partners")
    assert "A friendly" in world.board().content
