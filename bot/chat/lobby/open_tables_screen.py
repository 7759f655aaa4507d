"""A server's open tables, and the way to one that is in another channel."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages.screen import GOOD, Row, Screen, button, control_id, lines, link_button, pager
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.names import player_name
from bot.text.table.lobby import free_seats, lobby_title
from data.players import Players
from okey.table import newcomers
from okey.table.state import TableState

TABLES_PAGE = 5


class Listed(NamedTuple):
    state: TableState
    message: int | None
    """The table's own, if it has been posted."""

    @property
    def link(self) -> str:
        channel = f"https://discord.com/channels/{self.state.server}/{self.state.channel}"
        return f"{channel}/{self.message}" if self.message else channel


def seated_screen(t: Translator, table: Listed) -> Screen:
    text = t("You are seated in {channel}. Go there to play.", channel=f"<#{table.state.channel}>")
    return Screen(text, [[link_button(t("Go to the table"), table.link)]])


def _is_in(state: TableState, player: int) -> bool:
    return player in (*state.heirs, *(seat.player for seat in state.still_in()))


def _quickest_first(state: TableState, player: int) -> tuple[bool, ...]:
    ways = newcomers.ways_in(state, player)
    return not _is_in(state, player), "back" not in ways, "sit" not in ways, "computer" not in ways


def _entry(t: Translator, players: Players, number: int, state: TableState, player: int) -> str:
    in_lobby = state.stage == "lobby"
    game = lobby_title(t, state) if in_lobby else t(WORDINGS[state.game_name].title)
    people = [words.escape(player_name(t, players, seat.player)) for seat in state.still_in() if seat.player]
    notes = [
        t("not started") if in_lobby else t("in play"),
        free_seats(t, state),
        t.plural("{n} person in line", "{n} people in line", len(state.line)) if state.line else "",
        t("🔒 by invitation") if state.locked else "",
        t("your table") if _is_in(state, player) else "",
    ]
    return lines(
        f"**{number}.** <#{state.channel}> · {game}", ", ".join(people), words.small(" · ".join(filter(None, notes)))
    )


def _ways(t: Translator, number: int, table: Listed, player: int) -> Row:
    row = [link_button(t("Go to {number}", number=number), table.link)]
    if "sit" in newcomers.ways_in(table.state, player):
        row.append(button(t("Sit at {number}", number=number), control_id("sit-at", table.state.id), GOOD))
    return row


def tables_screen(
    t: Translator, players: Players, tables: Sequence[Listed], player: int, page: int, is_whole: bool
) -> Screen:
    confirm_reason = None if is_whole else t("Discord did not answer about some threads, so their tables are left out.")
    if not tables:
        return Screen(
            lines(t("No table is open in the channels that you can see. `/okey join` opens one."), confirm_reason)
        )
    tables = sorted(tables, key=lambda table: (_quickest_first(table.state, player), table.state.id))
    start = min(page, (len(tables) - 1) // TABLES_PAGE) * TABLES_PAGE
    shown = list(enumerate(tables[start : start + TABLES_PAGE], start + 1))
    has_ways = any(
        {"back", "computer", "line", "ask"} & {*newcomers.ways_in(table.state, player)} for _, table in shown
    )
    return Screen(
        lines(
            "### " + t.plural("{n} open table", "{n} open tables", len(tables)),
            *(_entry(t, players, number, table.state, player) for number, table in shown),
            words.small(t("At a full, running or locked table, `/okey join` shows the ways in.")) if has_ways else None,
            confirm_reason,
        ),
        [
            *(_ways(t, number, table, player) for number, table in shown),
            pager(t, "tables", start // TABLES_PAGE, start + TABLES_PAGE < len(tables)),
        ],
    )
