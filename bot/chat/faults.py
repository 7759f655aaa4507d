"""How Discord fails."""

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)


def describe(fault: BaseException) -> str:
    """A fault for the log. Its own text can hold a URL with a token, or quote a rejected rack."""
    if isinstance(fault, discord.HTTPException):
        return f"HTTP {fault.status}, code {fault.code}"
    return type(fault).__name__
