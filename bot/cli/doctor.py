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
from bot.cli.hosting import no_token
from bot.config import BadConfig, Config
from bot.hall.runtime.search_pools import SearchPools
from bot.hall.runtime.workers import WorkerFailed
from bot.setup import settings_file
from bot.setup.application import Application, PortalFault, TokenRejected, invite_link
from bot.text.i18n import for_host
from bot.web.address.check import WrongAddress, is_loopback, try_address
from bot.web.address.tunnel import find_program
from bot.web.server.page import CannotServe
from data.backup.daily_copies import copies_in
from data.engine.errors import CannotOpen
from data.engine.sqlite.soundness import examine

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
        return None, for_host(
            "{path} will be created at the first start. If you meant {alike}, correct OKEY_DATABASE.",
            path=path,
            alike=alike[0],
        )
    return True, for_host("{path} will be created at the first start.", path=path)


def _database(path: Path) -> Finding:
    try:
        room = _room_in(Path(os.path.realpath(path)).parent)
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(13, "Permission denied")
        tables = examine(path) if path.exists() else None
    except OSError as error:
        return False, for_host("Cannot write {path}: {reason}. Check OKEY_DATABASE.", path=path, reason=error.strerror)
    except CannotOpen as error:
        return False, str(error)
    if room < _LOW_DISK:
        return False, for_host("The disk that holds {path} is nearly full. Free some space.", path=path)
    if tables is None:
        return _yet_to_be_made(path)
    return (
        True,
        for_host(
            "{path} is sound: {count} matches in play, {aside} set aside.",
            path=path,
            count=tables.get("playing", 0),
            aside=tables.get("set_aside", 0),
        ),
    )


def _backups(folder: Path | None, database: Path) -> Finding:
    if folder is None:
        return None, for_host("OKEY_BACKUP_DIR is off, so no daily copy is made.")
    try:
        room, copies = _room_in(folder), copies_in(folder)
    except OSError as error:
        return False, for_host(
            "Cannot write in {folder}: {reason}. Check OKEY_BACKUP_DIR.", folder=folder, reason=error.strerror
        )
    if room < _LOW_DISK + (database.stat().st_size if os.path.isfile(database) else 0):
        return False, for_host(
            "The disk that holds {folder} has no room for another copy. Free some space.", folder=folder
        )
    if not copies:
        return True, for_host("{folder} has no copy yet. The bot makes one when it starts.", folder=folder)
    try:
        examine(copies[0])
    except CannotOpen:
        return False, for_host(
            "The newest copy, {copy}, is damaged or unreadable. Make another with `okey backup`.", copy=copies[0]
        )
    return True, for_host(
        "The newest copy, {copy}, is sound. The folder has {count}.", copy=copies[0], count=len(copies)
    )


def _storage(config: Config) -> dict[str, Finding]:
    location = config.okey_database
    if isinstance(location, Path):
        return {"database": _database(location), "backups": _backups(config.backup_folder, location)}
    return check_postgres(location, config)


def _workers(config: Config) -> Finding:
    if not config.workers:
        return None, for_host("OKEY_WORKERS is 0, so computer players think in the bot's own process, on one core.")

    async def works() -> bool:
        pools = SearchPools(1)
        try:
            return await pools.now(os.getpid) != os.getpid()
        except WorkerFailed:
            return False
        finally:
            pools.stop()

    if asyncio.run(works()):
        return True, for_host("Processes that think for computer players: {count}.", count=config.workers)
    return None, for_host("No worker process can start here, so everything runs on one core. Set OKEY_WORKERS=0.")


def _terms(config: Config) -> Finding:
    missing = [name.upper() for name in ("okey_privacy_url", "okey_contact") if getattr(config, name) is None]
    if missing:
        reason = for_host("Discord asks every bot for a privacy policy and a way to report a problem.")
        return None, for_host("Set {missing}. {reason}", missing=" and ".join(missing), reason=reason)
    return True, for_host("`/okey help` shows the privacy policy and the contact.")


def _web(config: Config) -> Finding:
    url, listen = config.okey_web_url, config.okey_web_listen
    if program := config.okey_web_tunnel:
        try:
            find_program(program)
        except CannotServe as error:
            return False, str(error)
        return True, for_host(
            "{program} is installed. The running bot checks the tunnel, and logs its address.", program=program
        )
    if url is None:
        return None, for_host("OKEY_WEB_URL is not set, so there is no graphical table, and no port is opened.")
    try:
        is_running = asyncio.run(try_address(url, listen))
    except (WrongAddress, CannotServe) as error:
        return False, str(error)
    found = for_host("{url} leads to the page, and lets its socket through.", url=url)
    return True, found if is_running else for_host(
        "{found} The bot is not running, so this check stood in for it.", found=found
    )


def address_notes(url: str | None) -> dict[str, Finding]:
    if url and is_loopback(url):
        return {"address": (None, for_host("Only a browser on this machine can open {url}.", url=url))}
    if url and url.startswith("http:"):
        return {
            "address": (
                None,
                for_host("{url} is not encrypted, and only a browser on that private network can open it.", url=url),
            )
        }
    return {}


async def _with_discord(config: Config) -> dict[str, Finding]:
    if config.discord_token is None:
        return {"token": (False, no_token())}
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await asyncio.wait_for(client.login(config.discord_token.get_secret_value()), 20)
        except discord.LoginFailure:
            return {"token": (False, str(TokenRejected()))}
        except DISCORD_FAULTS as fault:
            return {
                "token": (
                    False,
                    for_host("Cannot reach Discord ({reason}). Check the network.", reason=describe(fault)),
                )
            }
        link = invite_link(client.application_id or 0)
        token = (
            True,
            for_host("Discord accepts it for {user}.\nInvite the bot with: {link}", user=client.user, link=link),
        )
        found: dict[str, Finding] = {"token": token}
        if portal := await _portal(config.discord_token.get_secret_value()):
            found["portal"] = portal
        if activity := await check_activity(client, config):
            found["activity"] = activity
        return found


async def _portal(token: str) -> Finding | None:
    application = Application(token)
    try:
        await application.read()
    except PortalFault as fault:
        return False, str(fault)
    faults = application.by_hand()
    if application.lacks_bot_scope:
        faults.append(
            for_host(
                "The Add App button lacks the `bot` scope, so it installs commands that cannot post a table. Run"
                " `okey setup`."
            )
        )
    return (False, "\n".join(faults)) if faults else None


def _source() -> str:
    file = service.SETTINGS if service.is_for_the_service() else settings_file.SETTINGS.absolute()
    if file.is_file():
        return for_host("Read from {file}.", file=file)
    if misnamed := settings_file.misnamed():
        return for_host("{misnamed} was not read: its name must be .env.", misnamed=misnamed.absolute())
    return for_host("There is no .env in {parent}.", parent=file.parent)


def doctor() -> bool:
    findings: dict[str, Finding]
    try:
        config = service.load_host_config()
    except BadConfig as error:
        findings = {"settings": (False, f"{error}\n{_source()}")}
    else:
        findings = {
            "settings": (
                True,
                for_host(
                    "Log level {level}, shards {shards}.",
                    level=config.okey_log_level,
                    shards=config.okey_shards or "auto",
                )
                + f" {_source()}",
            ),
            **_storage(config),
            "workers": _workers(config),
            "terms": _terms(config),
            "web": _web(config),
            **address_notes(config.okey_web_url),
            **asyncio.run(_with_discord(config)),
        }
    for name, (good, text) in findings.items():
        print(f"{_LABELS[good]} {name}: {text}")
    return all(good is not False for good, _ in findings.values())
