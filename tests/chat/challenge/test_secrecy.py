"""Whatever people do, in any order, no route shows them a deal that they have not played."""

import random
import re

import pytest
from simcord import interactions

from bot.hall.challenge.challenges import Challenges
from bot.hall.challenge.results import Results
from tests.harness.solo import play_out, quick_computers, table_of

DEALS = 3
BY_TABLE = ("rack", "more", "piles", "hint", "solo-show", "solo-menu", "solo-again", "sheet", "hands", "rematch")
BY_HAND = ("review", "record", "fairness", "solo-next")
A_TILE_OR_A_RESULT = re.compile(r"[❤🟡🔷🔳]|by turn|on turn")


async def forge(world, person, message, id):
    """Press a button of a message as if it had another id, as a changed client could."""
    payload_of = interactions.base_payload

    def forged(backend, **facts):
        return payload_of(backend, **facts | {"data": {**facts["data"], "custom_id": id}})

    with world.monkeypatch.context() as patch:
        patch.setattr(interactions, "base_payload", forged)
        return await world.click(person, message, "Details")


@pytest.mark.parametrize("seed", range(2))
async def test_no_route_reveals_a_deal_early(world, monkeypatch, seed):
    quick_computers(monkeypatch)
    dice, people = random.Random(seed), world.people[:3]
    offer = await world.slash(world.ayse, "challenge create", hands=DEALS, preset=("classic", "101")[seed])
    played, tables = dict.fromkeys(people, 0), {}
    for _ in range(6):
        person = dice.choice([person for person in people if played[person] < DEALS])
        rack = await world.click(person, offer, "Play")
        tables[table_of(world, rack).state.id] = person
        if dice.random() < 0.8:
            await play_out(world, person, rack)
            played[person] += 1
        if dice.random() < 0.3:
            await world.restart()

        spy = min(dice.sample([*people, world.admin], 2), key=lambda one: played.get(one, 0))
        seen = played.get(spy, 0)
        for id in (id for id, owner in tables.items() if owner is not spy):
            ids = [f"{name}:{id}" for name in BY_TABLE] + [f"{name}:{id}:1" for name in BY_HAND]
            answers = [await forge(world, spy, offer, one) for one in dice.sample(ids, 5)]
            answers += [await world.slash(spy, command, match=id) for command in ("okey review", "okey record")]
            assert not [one.content for one in answers if one.attachments or A_TILE_OR_A_RESULT.search(one.content)]
        for deal in range(seen + 1, DEALS + 1):
            compared = (await forge(world, spy, offer, f"compare:1:{deal}:1:0:0")).content
            assert f"Deal {deal}" not in compared and (seen or "nothing to compare" in compared)
        services, me = world.bot.hall.services, world.bot.store.players.find(world.guild.id, spy.id)
        challenge = await services[Challenges].stored.get(world.guild.id, 1)
        board = await services[Results].board(challenge, me.id if me else 0)
        assert list(board.deals) == list(range(1, seen + 1)) and bool(board.standings) == (seen == DEALS)
        assert "0 won of 0" in (await world.slash(spy, "league profile", player=person)).content
    assert max(played.values()) > min(played.values())
