"""`/tournament`."""

from bot.chat import tournament
from bot.chat.core.controls import add_controls
from bot.chat.tournament.night_announcer import DiscordNights
from bot.chat.tournament.table_threads import TableThreads
from bot.chat.tournament.writers import TournamentWriters
from bot.features.parts import Parts
from bot.hall.tournament.regular_nights import RegularNights
from bot.hall.tournament.tournaments import Tournaments


def register(parts: Parts) -> None:
    hall, chat = parts.hall, parts.chat
    threads = TableThreads(chat.threads, parts.store, chat.gateway, chat.access)
    tournaments = hall.services.add(Tournaments(hall, threads, parts.store, parts.clock))
    writers = hall.services.add(TournamentWriters(chat, tournaments))
    nights = RegularNights(hall, tournaments, DiscordNights(parts.client, chat), parts.store, parts.clock)
    hall.services.add(nights)
    chat.on_abandon.append(tournaments.abandon)
    parts.on_load += [tournaments.load, nights.load]
    parts.on_ready.append(tournaments.start)
    parts.on_storage_back.append(tournaments.after_outage)
    parts.on_stop.append(writers.stop)
    add_controls(parts.chat, tournament)
    parts.check_shows(tournament)
    parts.cogs.append("cogs.tournament")
    parts.forget_me_keeps("tournaments", "tournament_wins", why="nameless, so that the standings still add up")
