"""The ways in at a full or running table, and coming back to one's seat."""

from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import WINNER
from tests.harness.world import labels, tile_buttons

BESIDE, COMPUTER, LINE = "Another table, in a thread", "Take a computer's seat", "Wait for the next match"


async def seek(world, person, way):
    return await world.click(person, await world.slash(person, "okey join"), way)


async def test_a_full_lobby_has_a_line_that_moves_up_when_someone_leaves(world):
    for person in world.people:
        await world.slash(person, "okey join")
    offer = await world.click(world.admin, world.board(), "Join")
    assert offer.ephemeral and "full" in offer.content and labels(offer) == [BESIDE, LINE]
    waiting = await world.click(world.admin, offer, LINE)
    assert "number 1 in line" in waiting.content and "In line: Admin" in world.board().content
    await world.restart()
    await world.slash(world.bora, "okey leave")
    assert "**Admin**" in world.board().content and "In line" not in world.board().content
    assert [call.content for call in world.calls()] == [f"<@{world.admin.id}>: you have a seat at this table now."]
    assert "you have a seat" in (await world.click(world.admin, waiting, "Stop waiting")).content
    assert world.id_of(world.admin) in world.table.state.people


async def test_the_line_sits_first_at_the_next_match_and_the_rest_wait_on(world):
    world.rig(f"{WINNER} K1")
    await world.start(2, "quick")
    crowd = [world.member(f"Guest {number}") for number in range(8)]
    for person in crowd:
        offer = await world.slash(person, "okey join")
        assert labels(offer) == [BESIDE, LINE], "the hand in play is the last"
        await world.click(person, offer, LINE)
    assert "In line: Guest 0, Guest 1, Guest 2, Guest 3 and 4 more" in world.board().content
    await world.slash(crowd[0], "okey leave")
    await world.click(crowd[1], await world.slash(crowd[1], "okey forget-me"), "Yes")
    await world.slash(crowd[2], "okey join", world.guild.create_text_channel("elsewhere"))
    await world.slash(world.ayse, "declare")
    await world.restart()

    state = world.table.state
    assert (state.stage, state.options) == ("lobby", {"match_end": "hands"})
    assert [*state.people, *state.line] == [world.id_of(person) for person in crowd[3:]] and len(state.line) == 1
    closing, lobby, call = world.public()[-3:]
    assert "Rematch" in labels(closing) and "Start" in labels(lobby)
    assert call.content.startswith(" ".join(f"<@{person.id}>" for person in crowd[3:7]))
    assert labels(await world.click(world.ayse, closing, "Rematch")) == [BESIDE, LINE]


async def test_a_line_is_seated_after_a_crash_between_two_tables(world, monkeypatch):
    world.rig(f"{WINNER} K1")
    await world.start(2, "quick")
    await seek(world, world.cem, LINE)
    world.bot.chat.shard_changed(0, is_up=False)

    async def crash(old):
        pass

    monkeypatch.setattr(world.bot.hall, "_hand_on", crash)
    await world.slash(world.ayse, "declare")
    assert world.table is None
    await world.restart()
    assert world.table.state.people == [world.id_of(world.cem)]


async def test_a_computers_seat_is_taken_from_the_next_hand_and_is_not_rated(world):
    world.rig(f"{WINNER} K1")
    await world.start(2)
    offer = await world.slash(world.cem, "okey join")
    assert labels(offer) == [BESIDE, COMPUTER, LINE]
    await world.restart()
    assert "from the next hand" in (await world.click(world.cem, offer, COMPUTER)).content
    assert "from the next hand" in (await world.slash(world.cem, "okey rack")).content
    assert "From the next hand: Cem" in world.board().content
    await world.slash(world.ayse, "declare")
    assert await world.standings() == {"Ayşe": 2, "Bora": -2}

    await world.wait(BREAK_SECONDS)
    assert len(tile_buttons(world.rack(world.cem))) == 14, "the rack arrives unasked"
    assert "No vote".lower() in (await world.slash(world.cem, "okey end")).content
    await world.slash(world.ayse, "okey end")
    await world.slash(world.bora, "okey end")
    await world.slash(world.ayse, "declare")
    assert await world.standings() == {"Ayşe": 6, "Bora": -4, "Cem": -2}
    rated = await world.sql("SELECT player_id FROM ledger WHERE kind = 'match' ORDER BY 1")
    assert rated == [(world.id_of(world.ayse),), (world.id_of(world.bora),)]


async def test_someone_who_left_has_only_their_own_seat_to_come_back_to(world):
    world.rig(f"{WINNER} K1")
    await world.start(2)
    await world.slash(world.bora, "okey leave")
    assert "Your rack is on its way" in (await world.click(world.bora, world.board(), "Join")).content
    assert len(tile_buttons(world.rack(world.bora))) == 14

    await world.slash(world.bora, "okey leave")
    await world.slash(world.ayse, "declare")
    await world.next_hand()
    back = await world.slash(world.bora, "okey join")
    assert "from the next hand" in back.content and COMPUTER not in labels(back)
    assert not world.having("sort", [await world.slash(world.bora, "okey rack")])
    await world.slash(world.ayse, "declare")
    assert await world.standings() == {"Ayşe": 2, "Bora": -2}, "he was not dealt into the second hand"
    await world.wait(BREAK_SECONDS)
    seat = world.table.state.seats[1]
    assert (seat.player, seat.status, seat.is_late) == (world.id_of(world.bora), "here", False)


async def test_a_seat_promised_for_a_hand_that_never_comes_is_the_first_of_the_next_match(world):
    await world.start(1)
    await seek(world, world.bora, LINE)
    await seek(world, world.cem, COMPUTER)
    await world.slash(world.ayse, "okey leave")
    await world.wait(1)
    assert world.table.state.people == [world.id_of(world.cem), world.id_of(world.bora)]


async def test_leaving_and_coming_back_buys_no_time(world):
    world.rig(f"{WINNER} K1")
    await world.start(2)
    deadline = world.table.feed.deadline
    await world.wait(0.25)
    await world.slash(world.ayse, "okey leave")
    await world.slash(world.ayse, "okey join")
    assert world.table.feed.deadline == deadline


async def test_a_latecomer_takes_neither_the_hints_nor_the_end_from_someone_who_practises(world):
    world.rig(f"{WINNER} K1")
    await world.start(1)
    await seek(world, world.bora, COMPUTER)
    await world.slash(world.ayse, "declare")
    await world.wait(BREAK_SECONDS)
    assert "💡" in (await world.slash(world.ayse, "okey hint")).content
    assert "voted to end" in (await world.slash(world.ayse, "okey end")).content


async def test_the_line_does_not_inherit_a_lock(world):
    world.rig(f"{WINNER} K1")
    await world.start(2, "quick")
    await seek(world, world.cem, LINE)
    await world.click(world.ayse, await world.click(world.ayse, world.board(), "Options…"), "Lock")
    await world.slash(world.ayse, "declare")
    await world.slash(world.deniz, "okey join")
    await world.slash(world.deniz, "okey start")
    assert len(world.table.state.people) == 2 and world.table.state.stage == "playing"
