"""A full tournament's screens, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.core.samples import LONG_ID, LONG_NAME, PEOPLE, SampleData, Screens
from bot.chat.table.public.fixture import fixture_screen
from bot.chat.tournament.series import series_screen
from bot.chat.tournament.standings_screen import corrected_podium, podium_screen, standings_screen
from bot.chat.tournament.tournament_screen import TournamentSnapshot, tournament_screen
from okey.tournament.series import SeriesLine
from okey.tournament.state import MOST_ROUNDS, SEATS, Entrant, Pairing, Result, Round, Tournament
from okey.tournament.tables import fixture_of


def _round(now: float) -> Round:
    results = tuple(Result(place=place, points=SEATS - place, margin=-999) for place in range(1, SEATS + 1))
    pairings = tuple(
        Pairing(
            entrants=tuple(range(first, first + SEATS)),
            players=tuple((player,) for player in PEOPLE[first : first + SEATS]),
            channel=LONG_ID,
            table=first + 1,
            results=results,
        )
        for first in range(0, len(PEOPLE), SEATS)
    )
    return Round(pairings=pairings, drawn_at=now, deals_at=now, ends_at=now)


def samples(data: SampleData) -> Screens:
    t, players, table, round = data.t, data.players, data.hand.lobby.state, _round(data.now)
    signing_up = Tournament(
        id=0,
        server=LONG_ID,
        channel=LONG_ID,
        name=LONG_NAME,
        game_name=table.game_name,
        options=table.options,
        rounds=MOST_ROUNDS,
        starts_at=data.now,
        created_at=data.now,
        seal=table.commitment,
        entrants=tuple(Entrant(players=(player,)) for player in PEOPLE),
    )
    running = replace(signing_up, stage="running", lot=table.commitment, played=(round,))
    finished = replace(running, stage="finished", played=(replace(round, closed_at=data.now),))
    for tournament in (signing_up, running):
        snapshot = TournamentSnapshot(t, tournament, players, data.settings, [None] * len(round.pairings), None)
        yield f"tournament, {tournament.stage}", tournament_screen(snapshot)
    yield "tournament's table", fixture_screen(data.scene(replace(table, fixture=fixture_of(running, 0))))
    yield "tournament's standings", standings_screen(t, finished, players, 1)
    yield "tournament's podium", podium_screen(t, finished, players, pictures=True)
    yield "corrected podium", corrected_podium(t, finished, players)
    nights = [SeriesLine(player, player, 9999, 99, 999) for player in PEOPLE]
    yield "all nights", series_screen(t, players, 0, LONG_NAME, nights, 1)
