"""Lobbies and the ways into a table, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.core.samples import LONG_ID, PEOPLE, SampleData, Screens
from bot.chat.lobby import lessons_offer
from bot.chat.lobby.open_tables_screen import TABLES_PAGE, Listed, seated_screen, tables_screen
from bot.chat.lobby.table_options_screen import options_screen
from bot.chat.table.public.lobby import lobby_screen, started_screen
from bot.chat.table.public.ways_in import offer_screen, summons_screen


def samples(data: SampleData) -> Screens:
    t, full, playing = data.t, data.hand.lobby.state, data.scene(data.hand.turn.public)
    short = replace(full, seats=full.seats[:3])
    locked = data.scene(replace(short, locked=True, line=PEOPLE[4:8], asking=PEOPLE[8:12], invited=PEOPLE[12:22]))
    yield "lobby", lobby_screen(locked)
    yield "table's options", options_screen(locked, PEOPLE[0], moderates=True)
    yield "offer of lessons", lessons_offer.offer_screen(t)
    yield "started", started_screen(playing)
    yield "ways in", offer_screen(playing, PEOPLE[-1], t("no free seat"), has_threads=True)
    if summons := summons_screen(locked, [(player, LONG_ID + player) for player in PEOPLE]):
        yield "summons", summons
    tables = [Listed(replace(short, id=id), LONG_ID) for id in range(3 * TABLES_PAGE)]
    yield "open tables", tables_screen(t, data.players, tables, PEOPLE[-1], 1, is_whole=False)
    yield "seated", seated_screen(t, tables[0])
