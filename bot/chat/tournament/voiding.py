"""Scoring a tournament's table again after a void."""

import logging

from bot.chat.core.request import Request
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.chat.messages.screen import Screen
from bot.chat.tournament.standings_screen import corrected_podium
from bot.hall.tournament.tournaments import Tournaments
from bot.text import words
from bot.text.i18n import language_of, translator
from data.admin_log import Note
from okey.table.state import TableState
from okey.tournament import rounds
from okey.tournament.standings import standings
from okey.tournament.state import Tournament

log = logging.getLogger(__name__)


async def correct_tournament(request: Request, state: TableState, hand: int | None, note: Note | None) -> str | None:
    """Returns what to tell the admin, or None if nothing changed."""
    if state.fixture is None:
        return None
    live = request.hall.get(state.server, state.id)  # It may close, and be scored, during the reads below.
    store, id = request.store, state.fixture.tournament
    finished = enumerate(await store.history.summaries(state.id), 1)
    changes = {number: summary.change for number, summary in finished if hand in (None, number)}
    if (before := await store.tournaments.get(request.server, id)) is None or not changes:
        return None

    def step(tournament: Tournament) -> Tournament:
        return rounds.void(tournament, live.state if live else state, changes)

    live_tournament = request.service(Tournaments).get(request.server, id)
    after = await (live_tournament.change(step, note) if live_tournament else store.tournaments.correct(id, step, note))
    if after.voided == before.voided:
        return None
    if after.stage == "finished" and _podium(after) != _podium(before):
        await _post_podium(request, after)
    return request.t(
        "In **{tournament}**, that table is now scored without what is voided.", tournament=words.escape(after.name)
    )


def _podium(tournament: Tournament) -> list[int]:
    return [line.entrant for line in standings(tournament)[:3]]


async def _post_podium(request: Request, tournament: Tournament) -> None:
    t = translator(language_of(request.store.servers.settings(tournament.server).language, tournament.locale))

    def draw() -> Screen:
        return corrected_podium(t, tournament, request.store.players)

    try:
        await request.chat.channel(tournament.channel).post(draw, f"{request.interaction.id:x}v", pings=True)
    except DISCORD_FAULTS as fault:
        log.warning(
            "server=%d tournament=%d its new podium was not posted: %s",
            tournament.server,
            tournament.id,
            describe(fault),
        )
