"""A podium, with its winners mentioned where the server has a role for them."""

from bot.chat.league.standings_screen import podium_text
from bot.chat.messages.screen import lines
from bot.text import words
from bot.text.i18n import Translator
from data.league.standings import Standing
from data.store import Store

_MOST_MENTIONED = 15


def podium_with_winners(
    t: Translator, store: Store, server: int, season: int, leaders: dict[str, list[Standing]], names_next: bool = True
) -> str:
    text = podium_text(t, store.players, season, leaders, names_next)
    firsts = (store.players[row.player].user for rows in leaders.values() for row in rows if row.place == 1)
    mentions = [f"<@{user}>" for user in dict.fromkeys(firsts) if user]
    if not mentions or not store.servers.settings(server).champion_role:
        return text
    return lines(
        text,
        t("🏆 Congratulations, {winners}!", winners=t.all_of(mentions[:_MOST_MENTIONED])),
        words.and_more(t, len(mentions) - _MOST_MENTIONED),
    )
