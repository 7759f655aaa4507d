"""Keeping a bot that is restarted again and again below Discord's daily limit of identifies, which resets its token."""

import asyncio
import logging

import discord

from bot.text.i18n import for_host

log = logging.getLogger(__name__)

_RESERVE = 10


def pause_for(total: int, remaining: int, seconds_to_reset: float, shards: int) -> float:
    """None until half are used. The rest are then spread over what is left of the day."""
    if remaining > total / 2:
        return 0
    return seconds_to_reset / max(1, (remaining - _RESERVE) // shards)


async def pace_identifies(client: discord.Client) -> None:
    recommended, _, limit = await client.http.get_bot_gateway()
    shards = client.shard_count or recommended
    if pause := pause_for(limit["total"], limit["remaining"], limit["reset_after"] / 1000, shards):
        log.warning(
            for_host(
                "The bot has been started so often today that Discord may reset its token, so this start waits "
                "{seconds} seconds. Look in the log for what keeps stopping it.",
                seconds=round(pause),
            )
        )
        await asyncio.sleep(pause)
