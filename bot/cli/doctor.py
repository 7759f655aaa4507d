"""`okey doctor`."""

import asyncio
import os
import shutil
import tempfile
from difflib import get_close_matches
from pathlib import Path

import discord

from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.cli import service
from bot.cli.activity import check_activity
from bot.cli.doctor_postgres import check_postgres
from bot.cli.graphical import WrongAddress, is_loopback, try_address
from bot.cli.hosting import BAD_TOKEN, NO_TOKEN
from bot.config import BadConfig, Config
from bot.web.server.page import CannotServe
from data.backup.daily_copies import copies_in
from data.engine.errors import CannotOpen
from data.engine.sqlite.soundness import examine

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    manage_roles=True,
)
_LOW_DISK = 20_000_000

Finding = tuple[bool | None, str]
"""None is advice, which fails nothing."""
_LABELS = {True: "ok  ", False: "FAIL", None: "note"}


def _room_in(folder: Path) -> int:
    """Free bytes in a folder, or where it would be made. Raises OSError if nothing can be written there."""
    folder = Path(os.path.realpath(folder))
    nearest = next(place for place in (folder, *folder.parents) if place.exists())
    tempfile.TemporaryFile(dir=nearest).close()
    return shutil.disk_usage(nearest).free


def _yet_to_be_made(path: Path) -> Finding:
    beside = [other.name for other in path.parent.glob("*") if other.suffix in (".sqlite3", ".sqlite", ".db")]
    if alike := get_close_matches(path.name, beside, 1, 0.8):
        return None, f"{path} will be created at the first start. If you meant {alike[0]}, correct OKEY_DATABASE."
    return True, f"{path} will be created at the first start."


def _database(path: Path) -> Finding:
    try:
        room = _room_in(Path(os.path.realpath(path)).parent)
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(13, "Permission denied")
        tables = examine(path) if path.exists() else None
    except OSError as error:
        return False, f"Cannot write {path}: {error.strerror}. Check OKEY_DATABASE."
    except CannotOpen as error:
        return False, str(error)
    if room < _LOW_DISK:
        return False, f"The disk that holds {path} is nearly full. Free some space."
    if tables is None:
        return _yet_to_be_made(path)
    return (
        True,
        f"{path} is sound: {tables.get('playing', 0)} matches in play, {tables.get('set_aside', 0)} set aside.",
    )


def _backups(folder: Path | None, database: Path) -> Finding:
    if folder is None:
        return None, "OKEY_BACKUP_DIR is off, so no daily copy is made."
    try:
        room, copies = _room_in(folder), copies_in(folder)
    except OSError as error:
        return False, f"Cannot write in {folder}: {error.strerror}. Check OKEY_BACKUP_DIR."
    if room < _LOW_DISK + (database.stat().st_size if os.path.isfile(database) else 0):
        return False, f"The disk that holds {folder} has no room for another copy. Free some space."
    if not copies:
        return True, f"{folder} has no copy yet. The bot makes one when it starts."
    try:
        examine(copies[0])
    except CannotOpen:
        return False, f"The newest copy, {copies[0]}, is damaged or unreadable. Make another with `okey backup`."
    return True, f"The newest copy, {copies[0]}, is sound. The folder has {len(copies)}."


def _storage(config: Config) -> dict[str, Finding]:
    location = config.okey_database
    if isinstance(location, Path):
        return {"database": _database(location), "backups": _backups(config.backup_folder, location)}
    return check_postgres(location, config)


def _terms(config: Config) -> Finding:
    missing = [name.upper() for name in ("okey_privacy_url", "okey_contact") if getattr(config, name) is None]
    if missing:
        reason = "Discord asks every bot for a privacy policy and a way to report a problem."
        return None, f"Set {' and '.join(missing)}. {reason}"
    return True, "`/okey help` shows the privacy policy and the contact."


def _web(config: Config) -> Finding:
    url, listen = config.okey_web_url, config.okey_web_listen
    if url is None:
        return None, "OKEY_WEB_URL is not set, so there is no graphical table, and no port is opened."
    try:
        is_running = asyncio.run(try_address(url, listen))
    except (WrongAddress, CannotServe) as error:
        return False, str(error)
    found = f"{url} leads to the page, and lets its socket through."
    return True, found if is_running else f"{found} The bot is not running, so this check stood in for it."


def address_notes(url: str | None) -> dict[str, Finding]:
    if url and is_loopback(url):
        return {"address": (None, f"Only a browser on this machine can open {url}.")}
    if url and url.startswith("http:"):
        return {"address": (None, f"{url} is not encrypted, and only a browser on that private network can open it.")}
    return {}


async def _with_discord(config: Config) -> dict[str, Finding]:
    if config.discord_token is None:
        return {"token": (False, NO_TOKEN)}
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await asyncio.wait_for(client.login(config.discord_token.get_secret_value()), 20)
        except discord.LoginFailure:
            return {"token": (False, BAD_TOKEN)}
        except DISCORD_FAULTS as fault:
            return {"token": (False, f"Cannot reach Discord ({describe(fault)}). Check the network.")}
        link = discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)
        token = True, f"Discord accepts it for {client.user}.\nInvite the bot with: {link}"
        activity = await check_activity(client, config)
        return {"token": token, "activity": activity} if activity else {"token": token}


def doctor() -> bool:
    findings: dict[str, Finding]
    try:
        config = service.load_host_config()
    except BadConfig as error:
        findings = {"settings": (False, str(error))}
    else:
        source = f" Read from {service.SETTINGS}." if service.is_for_the_service() else ""
        findings = {
            "settings": (
                True,
                f"Log level {config.okey_log_level}, shards {config.okey_shards or 'automatic'}.{source}",
            ),
            **_storage(config),
            "terms": _terms(config),
            "web": _web(config),
            **address_notes(config.okey_web_url),
            **asyncio.run(_with_discord(config)),
        }
    for name, (good, text) in findings.items():
        print(f"{_LABELS[good]} {name}: {text}")
    return all(good is not False for good, _ in findings.values())
