"""A match that no table played, as a score pad or an import hands it in."""

from data.league.posting import post_match
from okey.match_result import HandResult, LeagueMatch, MatchResult, Placed


async def test_a_plain_result_moves_points_and_ratings(world):
    store, server = world.bot.store, world.guild.id
    one, other = [(await store.players.enrol(server, user, f"Player {user}")).id for user in (1, 2)]
    hands = (
        HandResult(1, (one, other, None), (0, 1, 2), (0, -4, -4), winner=0, doublings=("okey",)),
        HandResult(2, (one, other, None), (0, 1, 2), (-2, 0, -2), winner=1),
    )
    result = MatchResult(LeagueMatch(server, "classic", 1, 900), hands, (Placed(one, 0, 1), Placed(other, 1, 2)))
    async with store.database.transaction() as tx:
        first, second = await post_match(tx, result, 0)
    assert [(moved.player, moved.points, moved.place) for moved in (first, second)] == [(one, 2, 1), (other, -2, 2)]
    assert first.rating_change > second.rating_change and first.rated and second.rated
