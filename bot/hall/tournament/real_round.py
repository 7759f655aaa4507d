"""Running a round on real tiles. It has no clock, and works from what is stored, so a restart repeats nothing."""

from functools import partial

from bot.hall.pad.pads import Pads
from bot.hall.tournament.live import LiveTournament
from data.store import Store
from okey.pad import rounds
from okey.tournament.tables import fixture_of


async def tend_real_round(live_tournament: LiveTournament, pads: Pads, store: Store, now: float) -> None:
    """Give each table its pad, and book those that are closed."""
    tournament = live_tournament.state
    for index, pairing in enumerate(tournament.played[-1].pairings):
        if pairing.results is not None:
            continue
        match = None
        if not rounds.has_a_bye(tournament, index):
            pad = await pads.stored.of_fixture(fixture_of(tournament, index))
            pad = pad or await pads.stored.add(rounds.pad_of(tournament, index, now))
            if not pad.is_closed:
                continue
            match = await store.history.state(tournament.server, pad.match) if pad.match else None
        await live_tournament.change(partial(rounds.book, index=index, match=match, now=now))
