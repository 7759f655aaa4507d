"""The score pad in chat."""

from okey.pad.state import LAPSE_SECONDS
from tests.harness.pad import enter, hand_in, mentions, open_pad, sheet, stored, submit, totals
from tests.harness.world import alt, labels


async def test_a_pad_is_kept_corrected_and_finished_through_a_restart(world):
    ayse, bora = world.ayse, world.bora
    await open_pad(world, "101", f"{mentions(ayse, bora)}, Ali_Usta, Veli")
    await world.click(bora, sheet(world), "Ayşe")
    late = world.last
    await enter(world, ayse, "Ayşe", finish="okey", seat1="35", seat2="20p")
    assert "counts once" in (await submit(world, bora, late, finish="okey", seat1="35", seat2="20 çift")).content
    assert await totals(world) == (-202, 70, 80, 404) and "Ali\\_Usta\u00a0**80**" in sheet(world).content
    assert "Only its players" in (await world.click(world.cem, sheet(world), "Ayşe")).content

    await world.restart()
    await world.click(bora, await world.slash(bora, "yazboz hand"), "Veli")
    late = world.last
    refusal = await enter(world, ayse, "Bora", seat0="3 5", seat2="9")
    assert "“3 5” for Ayşe" in refusal.content
    await world.click(ayse, refusal, "Try again")
    assert "'value': '9'" in str(world.last.modal)
    await submit(world, ayse, seat0="35", seat2="9", seat3="=150")
    clash = await submit(world, bora, late, seat0="1")
    assert "other figures" in clash.content and "Veli **+150**" in clash.content
    await world.click(bora, clash, "Enter it as hand 3")
    await submit(world, bora, seat0="1")
    assert await totals(world) == (-166, 171, 291, 453)

    first = await world.pick(bora, sheet(world), "pad-hand", "1")
    await world.click(bora, first, "Ayşe")
    assert "'value': '20p'" in str(world.last.modal)
    await submit(world, bora, seat1="35", seat2="20p")
    asked = [await world.slash(person, "yazboz undo") for person in (ayse, bora)]
    assert "undone" in (await world.click(ayse, asked[0], "Undo hand 3")).content
    assert "has changed" in (await world.click(bora, asked[1], "Undo hand 3")).content
    assert await totals(world) == (-66, -66, 49, 352)

    await world.click(bora, await world.slash(bora, "okey forget-me"), "Yes")
    assert "Bora" not in sheet(world).content and "Former player" in labels(sheet(world))
    await hand_in(world, ayse)
    assert "Veli 352" in alt(sheet(world)) and labels(sheet(world)) == [] and len(world.public()) == 1
    assert "real tiles · friendly" in (await world.slash(ayse, "league history")).content
    assert "**Real tiles:** 1 match, 1 won" in (await world.slash(ayse, "league profile")).content
    assert await world.sql("SELECT * FROM ledger") == []


async def test_it_counts_once_a_loser_confirms_and_is_then_capped_passed_on_and_voided(world):
    ayse, bora = world.ayse, world.bora
    await world.set(league_real_tiles=True, league_pair_hands=2)
    await open_pad(world, "classic", f"{mentions(ayse, bora)}, Usta")
    await enter(world, ayse, "Ayşe")
    await hand_in(world, ayse)
    assert "did not win has to" in (await world.click(ayse, sheet(world), "Confirm")).content
    old = await world.slash(bora, "yazboz finish")
    await world.click(ayse, sheet(world), "Reopen")
    await enter(world, ayse, "Ayşe", own="0 -3 ?")
    await enter(world, ayse, "Ayşe")
    await hand_in(world, ayse)
    assert "has changed" in (await world.click(bora, old, "Confirm")).content
    assert await world.standings() == {}

    await world.restart()
    await world.click(bora, sheet(world), "Confirm")
    assert await world.standings() == {"Ayşe": 9, "Usta": -3, "Bora": -6}
    assert "rating" in sheet(world, 0).content

    asked = await world.slash(world.admin, "okey-admin link", name="usta", player=world.cem)
    await world.click(world.admin, asked, "Confirm")
    assert (await world.standings())["Cem"] == -3
    assert "1 match, 0 won" in (await world.slash(world.cem, "league profile")).content
    await world.slash(world.admin, "okey-admin void", match=(await stored(world)).match, reason="a test")
    assert not any((await world.standings()).values())
    assert "Real tiles" not in (await world.slash(world.cem, "league profile")).content


async def test_who_is_turned_away_and_a_pad_that_is_left_lying(world):
    ayse, bora = world.ayse, world.bora
    for players, said in (("A, B, C, D, E", "two to four"), ("IŞIK, Işık", "twice"), ("@Bora, Ali", "not a name")):
        assert said in (await open_pad(world, "classic", players)).content
    assert "no open score pad" in (await world.slash(ayse, "yazboz hand")).content
    await world.set(league_real_tiles=True)
    await world.slash(ayse, "yazboz start", preset="banko", partners=True)
    await submit(world, ayse, members=[ayse, bora], names="Ali, Veli")
    await enter(world, bora, "Bora", finish="3", seat0="17", seat2="1")
    assert await totals(world) == (90, -50, 90, -50)

    await world.slash(world.admin, "okey-mod ban", player=bora, reason="a test")
    assert "cannot play" in (await open_pad(world, "classic", "Bora")).content
    assert "a test" in (await world.click(bora, sheet(world), "Bora")).content
    await open_pad(world, "classic", "Ali")
    await world.restart(after=LAPSE_SECONDS + 1)
    await world.env.settle()
    assert "It is match 1" in sheet(world, 0).content and "nothing is kept" in sheet(world, 1).content


async def test_whoever_drops_out_pays_no_more_league_points_and_a_deleted_sheet_comes_back(world):
    await world.set(league_real_tiles=True)
    await open_pad(world, "classic", mentions(world.ayse, world.bora, world.cem))
    await enter(world, world.ayse, "Cem", own="-20 -2 0")
    world.env.backend.delete_message(world.channel.id, sheet(world).id)
    asked = await world.slash(world.ayse, "yazboz hand")
    assert labels(asked) == ["Bora", "Cem", "Nobody"]
    await enter(world, world.ayse, "Cem", asked, own="-30 0")
    assert "the match is over" in sheet(world).content and labels(sheet(world)) == ["Finish"]
    await hand_in(world, world.cem)
    await world.click(world.ayse, sheet(world), "Confirm")
    assert "🥈 Bora **-12**" in sheet(world).content
    assert await world.standings() == {"Cem": 52, "Bora": -14, "Ayşe": -38}
    hands = await world.pick(world.ayse, await world.slash(world.ayse, "league history"), "hands", "1")
    assert "Hand 2 · 🏆 Cem · ② -30 ③ 0" in hands.content
