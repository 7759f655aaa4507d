"""Holding a database and a log against what the players were told. It reads with the drivers, not through the bot."""

import json
import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from data.engine.databases import database_at
from data.engine.location import PostgresUrl
from data.league.replay import rebuild
from okey.proof import verify
from okey.record import Record
from okey.tournament.standings import standings
from okey.tournament.state import Tournament
from tests.harness.chaos.journal import Asked
from tests.harness.chaos.rows import rows
from tests.harness.data.postgres import PASSWORD
from tests.harness.process.loopback import TOKEN

_DEALT = "channel_id != 0"
"""Score pads and imports are kept as tables without a channel."""
_SUMS = ("standings", "careers", "rivalries", "days")
_LOST_DATABASE = re.compile(
    r".*(storage|database|PostgreSQL)"
    # asyncpg leaves this behind when an attempt to connect is given up.
    r"|.*Future exception was never retrieved\n.*unexpected connection_lost"
)


class Step(NamedTuple):
    move: str
    player: int | None = None
    """The person who made it. None for a deal, and for the computer's moves."""


async def unfinished(database):
    tables = await rows(database, f"SELECT id, stage, live FROM tables WHERE live OR {_DEALT}")
    tournaments = await rows(database, "SELECT id, live FROM tournaments")
    return [
        *(f"table {id} ({stage})" for id, stage, live in tables if live or stage != "closed"),
        *(f"tournament {id}" for id, live in tournaments if live),
        *(f"pad {id}" for (id,) in await rows(database, "SELECT id FROM pads WHERE lapses_at IS NOT NULL")),
        *(f"challenge {id}" for (id,) in await rows(database, "SELECT id FROM challenges WHERE stage != 'announced'")),
    ]


async def _replay(database, found):
    """Each table's steps by move number, and each player's league points."""
    moves, steps, league = defaultdict(list), defaultdict(list), Counter()
    states = {
        id: json.loads(state) for id, state in await rows(database, f"SELECT id, state FROM tables WHERE {_DEALT}")
    }
    for table, hand, number, move in await rows(
        database, "SELECT table_id, hand, number, move FROM moves ORDER BY 1, 2, 3"
    ):
        moves[table, hand].append(move)
        assert number == len(moves[table, hand]), f"a move was lost: before {number} in hand {hand} of table {table}"
    for table, number, deal, summary in await rows(
        database, "SELECT table_id, number, deal, summary FROM hands WHERE deal != '' ORDER BY 1, 2"
    ):
        record = Record.parse(json.dumps({**json.loads(deal), "moves": moves[table, number]}))
        verify(record)
        hand, told = record.replay().table, json.loads(summary) if summary else states[table]
        assert bool(hand.result) == bool(summary), f"a move was lost: hand {number} of table {table} has no end"
        assert not told["timed_out"], f"a turn timed out: steps {told['timed_out']} in hand {number} of table {table}"
        steps[table].append(Step("deal"))
        for index, event in enumerate(hand.events):
            steps[table].append(
                Step(str(event.move), None if index in told["stood_in"] else told["counted"][event.seat])
            )
        if summary:
            assert tuple(told["change"]) == hand.points, f"hand {number} of table {table} was scored wrongly"
            league.update({int(player): points for player, points in told["league"].items()})
            found["finished hands"] += 1
    for table, state in states.items():
        assert state["move"] == len(steps[table]), f"a move was lost: table {table} counts {state['move']}"
    for (summary,) in await rows(
        database, f"SELECT summary FROM hands JOIN tables ON id = table_id WHERE NOT {_DEALT} AND stage = 'closed'"
    ):
        league.update({int(player): points for player, points in json.loads(summary)["league"].items()})
    found["tables"] = len(states)
    return steps, league


def _check_moves(steps, journal):
    twice = [at for at, times in Counter(asked[:2] for asked in journal.acknowledged).items() if times > 1]
    assert not twice, f"a move was doubled: acknowledged twice at {twice}"
    for table, number, move in journal.acknowledged:
        stored = steps[table][number : number + 1]
        assert stored and stored[0].player and move in (None, stored[0].move), f"a move was lost: {table, number, move}"
    for table, number in journal.shown.items():
        assert number <= len(steps[table]), f"a move was lost: a page saw move {number} of table {table}"
    for table, made in steps.items():
        planner = None
        for number, (move, player) in enumerate(made):
            if Asked(table, number, None) in journal.asked:
                planner = player
            elif player != planner:
                planner = None
            was_asked = player in (None, planner) or Asked(table, number, move) in journal.asked
            assert was_asked, f"a move was doubled: nobody asked for {table, number, move}"


async def _check_league(database, league):
    uneven = await rows(database, "SELECT table_id, hand FROM ledger GROUP BY 1, 2 HAVING sum(points) != 0")
    assert not uneven, f"the league does not sum to zero at {uneven}"
    totals = dict(await rows(database, "SELECT player_id, sum(points) FROM standings WHERE season = 0 GROUP BY 1"))
    assert totals == dict(league), "the standings differ from the hands"


async def _check_tournaments(database, found):
    wins = await rows(database, "SELECT tournament_id, player_id FROM tournament_wins")
    for id, state in await rows(database, "SELECT id, state FROM tournaments"):
        tournament, winners = TypeAdapter(Tournament).validate_json(state), {player for of, player in wins if of == id}
        if tournament.stage == "finished":
            first = set(tournament.entrants[standings(tournament)[0].entrant].players)
            assert winners == first, f"tournament {id} has the winners {winners}, and {first} came first"
            found[f"{'duplicate' if tournament.duplicate else 'ordinary'} tournaments with one winner"] += 1
        else:
            assert tournament.cause and not winners, f"tournament {id} has neither a winner nor a cause"
        if tournament.cause:
            found[f"tournaments cut short: {tournament.cause}"] += 1
    assert not await rows(database, "SELECT table_id FROM sealed_hands"), "a duplicate hand was never revealed"


async def _check_recount(database):
    async def sums():
        return {name: set(await rows(database, f"SELECT * FROM {name}")) for name in _SUMS}

    before, opened = await sums(), database_at(database if isinstance(database, Path) else PostgresUrl(database))
    await opened.open()
    try:
        async with opened.transaction() as tx:
            await rebuild(tx)
    finally:
        await opened.close()
    for name, after in (await sums()).items():
        assert after == before[name], f"a recount changed {name}: {after ^ before[name]}"


def _check_log(text, tokens, may_lose_database):
    assert not any(secret in text for secret in (TOKEN, PASSWORD, "secret1", *tokens)), "the log holds a secret"
    for found in re.finditer(r"^Traceback .*|^.* (ERROR|CRITICAL) .*", text, re.MULTILINE):
        is_expected = may_lose_database and _LOST_DATABASE.match(text, found.start())
        assert is_expected, f"the log holds an error: {text[max(0, found.start() - 300) : found.end() + 3000]}"


async def audit(database, journal, log, errands=()):
    """Counts of what was checked. Raises AssertionError. The bot must have stopped."""
    found, is_a_file = Counter(), isinstance(database, Path)
    if is_a_file:
        assert await rows(database, "PRAGMA integrity_check") == [("ok",)], "the file is damaged"
    assert not (stuck := await unfinished(database)), f"stuck: {stuck}"
    steps, league = await _replay(database, found)
    _check_moves(steps, journal)
    for errand in errands:
        await errand.audit(database, found)
    await _check_league(database, league)
    await _check_tournaments(database, found)
    await _check_recount(database)
    _check_log(log.read_text("utf-8"), journal.tokens, may_lose_database=not is_a_file)
    return found
