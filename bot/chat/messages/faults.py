"""How Discord fails."""

import re
from collections.abc import Iterator

import aiohttp
import discord

from bot.chat.messages.discord_internals import field_errors

DISCORD_FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, OLD_MESSAGE, ARCHIVED = 10003, 10008, 30046, 50083
NO_PERMISSION = 50013
NO_ACCESS = (50001, NO_PERMISSION, ARCHIVED, 160005)
ALREADY_ANSWERED = 40060
_INVALID_FORM = 50035
_OF_AN_UPLOAD = (20009, 40005, 50045, 50046, 50110, 400001)
"""A picture that was filtered out, one too large, one that is invalid, and a server whose uploads are limited."""
_UPLOAD_FIELDS = {"attachments", "files", "file", "media", "items"}
_MOST_FIELDS = 5
_PLAIN_WORDS = re.compile(r"[A-Za-z ,'()-]{1,100}\.?")
"""Discord's own sentences. No tile or token can be written in these."""
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")


def without_tokens(text: str) -> str:
    return _TOKEN_IN_URL.sub(r"\1[token]", text)


def _fields(errors: object, path: str = "") -> Iterator[tuple[str, str]]:
    for name, inner in errors.items() if isinstance(errors, dict) else ():
        if name == "_errors":
            yield path or "the body", " ".join(str(error.get("code", "refused")) for error in inner)
        else:
            yield from _fields(inner, f"{path}.{name}" if path else name)


def _refused_fields(fault: discord.HTTPException) -> dict[str, str]:
    """Discord's codes, by the path of each field. discord.py's public text has only messages, which quote values."""
    return dict(_fields(field_errors(fault))) if fault.code else {}


def describe(fault: BaseException) -> str:
    """What was refused and why, for the log. A fault's own text can hold a token, or quote a rejected rack."""
    if not isinstance(fault, discord.HTTPException):
        return type(fault).__name__
    text = f"HTTP {fault.status}, code {fault.code}"
    if fault.code and _PLAIN_WORDS.fullmatch(summary := fault.text.partition("\n")[0]):
        text += f" ({summary})"
    if isinstance(fault.response, aiohttp.ClientResponse):
        text += f" for {fault.response.method} {without_tokens(fault.response.url.path)}"
    if fields := [f"{path} {codes}" for path, codes in _refused_fields(fault).items()]:
        text += f": {'; '.join(fields[:_MOST_FIELDS])}"
    if len(fields) > _MOST_FIELDS:
        text += f"; and {len(fields) - _MOST_FIELDS} more"
    return text


def code_of(fault: BaseException) -> int | None:
    return fault.code if isinstance(fault, discord.HTTPException) else None


def is_final(fault: BaseException) -> bool:
    """Whether the same request would be refused again."""
    return isinstance(fault, discord.HTTPException) and 400 <= fault.status < 500 and fault.status != 429


def may_be_the_upload(fault: BaseException) -> bool:
    """Whether a message that was refused with a file might be taken without it."""
    if not isinstance(fault, discord.HTTPException):
        return False
    if fault.code == _INVALID_FORM:
        paths = _refused_fields(fault)
        return not paths or any(_UPLOAD_FIELDS.intersection(re.findall(r"\w+", path)) for path in paths)
    return fault.status == 413 or fault.code in _OF_AN_UPLOAD
