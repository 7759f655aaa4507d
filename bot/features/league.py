"""`/league`, with its seasons, boards and winners."""

from bot.chat import league
from bot.chat.core.controls import add_controls
from bot.chat.league.board_writer import BoardWriter
from bot.chat.league.champion_role import Champions
from bot.chat.league.podium_writer import post_podium
from bot.features.parts import Parts
from bot.hall.league.calendar import Calendar
from data.league.seasons import Podium


def register(parts: Parts) -> None:
    hall, chat, store, clock = parts.hall, parts.chat, parts.store, parts.clock

    async def announce(podium: Podium) -> bool:
        await chat.ends_posted(podium.server)
        return await post_podium(store, chat.channel, podium)

    def servers() -> set[int]:
        return {guild.id for guild in parts.client.guilds}

    calendar = hall.services.add(Calendar(store, clock, hall.scheduler, servers, announce))
    calendar.after_podiums(Champions(parts.client, chat.budget, chat.channel, store, clock).tend)
    hall.on_table(calendar.follow)
    hall.services.add(BoardWriter(parts.client, chat.budget, store, hall.scheduler))
    add_controls(parts.chat, league)
    parts.check_shows(league)
    parts.cogs.append("cogs.league")
    parts.forget_me_erases("feats")
    parts.forget_me_keeps(
        "ledger",
        "standings",
        "careers",
        "rivalries",
        "days",
        "pair_days",
        "seasons",
        why="nameless, so that nobody else's points move",
    )
    parts.forget_me_keeps("grants", why="until the winners' role has been taken back")
