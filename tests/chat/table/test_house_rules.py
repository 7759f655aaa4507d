"""Banko and the house rules of 101, as chat shows them."""

from okey.moves import TimeoutReturn
from okey.table.waits import BREAK_SECONDS
from tests.harness.deals import OPENER, WINNER
from tests.harness.tournament import TournamentCrowd
from tests.harness.world import labels
from tests.okey.test_banko import LEAVES_17
from tests.okey.test_yuzbir_options import OPEN, REST


def plain(message):
    return message.content.replace("\u00a0", " ")


async def test_a_match_of_banko_from_the_rack_to_the_league(world):
    world.rig(f"{WINNER} B13", LEAVES_17, indicator="K11")
    await world.slash(world.admin, "okey-admin preset", name="banko")
    await world.set(hands=1)
    await world.start(2, computers=0)
    await world.restart()
    assert "Cost if someone wins now: **85** (17 × 5)" in plain(await world.slash(world.bora, "okey rack"))
    assert "the **lowest** total wins" in (await world.slash(world.bora, "okey help")).content
    await world.slash(world.ayse, "declare")
    result = plain(world.results()[0])
    assert "**-50** (-50) · finished: -10 × 5" in result and "**85** (+85) · in no meld: 17 × 5" in result
    assert "Ayşe wins the match" in plain(world.public()[-1])
    assert await world.standings() == {"Ayşe": 2, "Bora": -2}, "135 apart, at one league point for each 100 begun"
    assert "Ayşe **+2** from Bora" in plain(await world.slash(world.admin, "okey-mod pairs"))


async def test_the_lowest_total_wins_a_tournament_of_banko(world):
    world.rig(f"{WINNER} B13")
    tournament = TournamentCrowd(world)
    await tournament.start(4, preset="banko", rounds=1)
    await tournament.ready()
    (table,) = tournament.tables
    await tournament.declare()
    (pairing,) = (await tournament.stored()).played[0].pairings
    places = {players[0]: result.place for players, result in zip(pairing.players, pairing.results, strict=True)}
    assert table.state.match.points[0] == -20 and places[table.state.seats[0].player] == 1


async def test_an_admin_is_told_what_banko_cannot_be_combined_with(world):
    await world.set(banko=True)
    for option, value in (("match_end", "first_out"), ("red_black_doubles", "yes")):
        reply = await world.slash(world.admin, "okey-admin set", option=option, value=value)
        assert f"`banko` cannot be combined with this value of `{option}`" in reply.content
    assert world.bot.store.servers.settings(world.guild.id).rules_of("classic").changes() == {
        "match_end": "hands",
        "hands": 5,
        "banko": True,
    }


async def test_a_lobby_turns_colours_into_banko_and_chooses_the_rules_of_101(world):
    await world.slash(world.ayse, "okey join", preset="colours")
    panel = await world.click(world.ayse, world.board(), "Options…")
    await world.pick(world.ayse, panel, "switches", "pairs", "red_black_doubles", "banko")
    assert world.table.state.options == {"match_end": "hands", "hands": 5, "banko": True}
    assert "- 5 hands\n- Banko: losers score" in world.board().content

    await world.pick(world.ayse, world.board(), "preset", "101")
    panel = await world.click(world.ayse, world.board(), "Options…")
    panel = await world.pick(world.ayse, panel, f"rule:{world.table.state.id}:opening", "opening=51")
    await world.pick(world.ayse, panel, "switches", "return_penalty")
    await world.restart()
    assert "- Points to open: 51\n- Returning a taken tile costs 101\n" in world.board().content
    assert "add up to 51" in (await world.slash(world.ayse, "okey help")).content


async def test_after_opening_one_waits_and_only_a_time_out_returns_a_tile_for_nothing(world):
    world.rig(f"{OPENER} R9 K13 Y13", stock="K2")
    await world.slash(world.admin, "okey-admin preset", name="101_quick")
    await world.set(wait_after_opening=True, return_penalty=True)
    await world.start(2, computers=0)
    rack = await world.move(world.ayse, OPEN)
    assert not [label for label in labels(rack) if label.startswith("Play")]
    assert "you only discard" in (await world.move(world.ayse, "add R9 1")).content
    await world.move(world.ayse, "discard K13")

    assert "returning it costs you 101" in (await world.slash(world.bora, "take")).content
    await world.slash(world.bora, "take")
    await world.wait(61)
    await world.restart()
    assert TimeoutReturn() in world.hand.moves and world.hand.table.penalties == (0, 0)

    await world.move(world.ayse, "draw")
    await world.move(world.ayse, "discard Y13")
    await world.move(world.bora, "take")
    with world.env._bot_scope():
        await world.table.play(world.id_of(world.bora), [TimeoutReturn()], world.table.state.move, sure=True)
    await world.wait(5)
    assert "Bora **101** (tile returned)" in plain(world.board())


async def test_the_league_of_101_tells_of_matches_scores_and_openings(world):
    world.rig(f"{OPENER} {REST} R3")
    await world.slash(world.admin, "okey-admin preset", name="101")
    await world.set(hands=2)
    await world.start(2, computers=0)
    match = world.table.state.id
    await world.slash(world.ayse, "declare")
    await world.wait(BREAK_SECONDS)
    await world.slash(world.on_turn, "declare")
    standings = plain(await world.slash(world.admin, "league standings"))
    assert "Ayşe **+1212** · 2 hands · won 1 of 1 match" in standings and "More league points are better" in standings
    profile = plain(await world.slash(world.bora, "league profile"))
    for figure in ("won 0 of 1 match", "**404** a hand (lower is better)", "Opens in 0%", "Ayşe: -1212 · 2 hands"):
        assert figure in profile

    await world.slash(world.admin, "okey-admin void", match=match, hand=1, reason="a test")
    profile = plain(await world.slash(world.ayse, "league profile"))
    assert "of 1 match" not in profile and "Opens in 100%" in profile and "Bora: +606 · 1 hand" in profile
