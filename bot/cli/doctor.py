"""`okey doctor`."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path

import discord

from bot.chat.faults import DISCORD_FAULTS, describe
from bot.cli.hosting import BAD_TOKEN, NO_TOKEN
from bot.config import BadConfig, load_config
from data.backup import examine
from data.errors import CannotOpen

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_LOW_DISK = 20_000_000

Finding = tuple[bool, str]


def _database(path: Path) -> Finding:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    try:
        tempfile.TemporaryFile(dir=folder).close()
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(13, "Permission denied")
        tables = examine(path) if path.exists() else None
    except OSError as error:
        return False, f"Cannot write {path}: {error.strerror}. Check OKEY_DATABASE."
    except CannotOpen as error:
        return False, str(error)
    if shutil.disk_usage(folder).free < _LOW_DISK:
        return False, f"The disk that holds {path} is nearly full. Free some space."
    if tables is None:
        return True, f"{path} will be created at the first start."
    return (
        True,
        f"{path} is sound: {tables.get('playing', 0)} matches in play, {tables.get('set_aside', 0)} set aside.",
    )


async def _token(token: str) -> Finding:
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await asyncio.wait_for(client.login(token), 20)
        except discord.LoginFailure:
            return False, BAD_TOKEN
        except DISCORD_FAULTS as fault:
            return False, f"Cannot reach Discord ({describe(fault)}). Check the network."
        link = discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)
        return True, f"Discord accepts it for {client.user}.\nInvite the bot with: {link}"


def doctor() -> bool:
    try:
        config = load_config()
    except BadConfig as error:
        findings = {"settings": (False, str(error))}
    else:
        token = config.discord_token
        findings = {
            "settings": (True, f"Log level {config.okey_log_level}, shards {config.okey_shards or 'automatic'}."),
            "database": _database(config.okey_database),
            "token": asyncio.run(_token(token.get_secret_value())) if token else (False, NO_TOKEN),
        }
    for name, (good, text) in findings.items():
        print(f"{'ok  ' if good else 'FAIL'} {name}: {text}")
    return all(good for good, _ in findings.values())
