"""How Discord fails."""

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, OLD_MESSAGE, ARCHIVED = 10003, 10008, 30046, 50083
NO_PERMISSION = 50013
NO_ACCESS = (50001, NO_PERMISSION, ARCHIVED, 160005)
ALREADY_ANSWERED = 40060


def describe(fault: BaseException) -> str:
    """A fault for the log. Its own text can hold a URL with a token, or quote a rejected rack."""
    if isinstance(fault, discord.HTTPException):
        return f"HTTP {fault.status}, code {fault.code}"
    return type(fault).__name__


def code_of(fault: BaseException) -> int | None:
    return fault.code if isinstance(fault, discord.HTTPException) else None


def is_final(fault: BaseException) -> bool:
    """Whether the same request would be refused again."""
    return isinstance(fault, discord.HTTPException) and 400 <= fault.status < 500 and fault.status != 429


def may_be_the_upload(fault: BaseException) -> bool:
    """Whether a message that was refused with a file might be taken without it."""
    has_other_cause = code_of(fault) in (ARCHIVED, ALREADY_ANSWERED)
    return isinstance(fault, discord.HTTPException) and fault.status in (400, 413) and not has_other_cause
