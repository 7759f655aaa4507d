"""The steps of setting up, and their words, whether a terminal asks or a page."""

import os
import re
import shutil

from bot.config import BadConfig, Config, load_config, read_token
from bot.setup import user_unit
from bot.setup.application import PORTAL, Application, PortalFault
from bot.setup.settings_file import SETTINGS, write_settings
from bot.text.i18n import for_host
from bot.web.address.tunnel import PROGRAMS
from bot.web.server.page import is_built


def where_to_find_the_token() -> str:
    return for_host(
        "Open {link} and press New Application. On its Bot page, press Reset Token, and copy the token. "
        "It is a password.",
        link=PORTAL,
    )


def present_settings() -> Config:
    """Without the token, which may be the very thing that is to be mended. Raises BadConfig."""
    return load_config(without="discord_token")


def present_token() -> str | None:
    try:
        token = load_config().discord_token
    except BadConfig:
        return None
    return token.get_secret_value() if token else None


async def sign_in(typed: str) -> Application:
    """Raises PortalFault."""
    try:
        token = read_token(re.sub(r"(?i)^\s*DISCORD_TOKEN\s*=", "", typed))
    except ValueError as error:
        raise PortalFault(f"DISCORD_TOKEN: {error}.") from None
    if not token:
        raise PortalFault(where_to_find_the_token())
    application = Application(token)
    await application.read()
    return application


def tunnels_on_offer(config: Config) -> dict[str, str]:
    """Each installed program, with its question. None is offered to a host who has an address."""
    questions = {
        "tailscale": for_host("Put the graphical table on the public internet through Tailscale Funnel?"),
        "cloudflared": for_host(
            "Put the graphical table on the public internet through a Cloudflare quick tunnel? "
            "Its address changes at each start, and Cloudflare offers it for trying things out."
        ),
    }
    is_wanted = is_built() and not config.serves_pages
    return {program: questions[program] for program in PROGRAMS if is_wanted and shutil.which(program)}


def without_a_tunnel() -> str:
    return for_host(
        "People will play in chat. "
        "For the graphical table, install tailscale or cloudflared and run `okey setup` again."
    )


def keep_running_question() -> str:
    return for_host("Keep the bot running in the background, also after this computer restarts?")


def save(token: str, tunnel: str | None) -> list[str]:
    """Returns what to tell the host. Raises PortalFault."""
    values = {"DISCORD_TOKEN": token} if token != present_token() else {}
    values |= {"OKEY_WEB_TUNNEL": tunnel} if tunnel else {}
    if not values:
        return []
    try:
        write_settings(values)
    except OSError as error:
        raise PortalFault(
            for_host(
                "Cannot write {file}: {reason}. Free some space, or run this in a folder of your own.",
                file=SETTINGS.absolute(),
                reason=error.strerror,
            )
        ) from None
    said = [for_host("The settings are in {file}, which only you can read.", file=SETTINGS.absolute())]
    if os.environ.get("DISCORD_TOKEN") and "DISCORD_TOKEN" in values:
        os.environ["DISCORD_TOKEN"] = token
        said.append(for_host("Your environment has another DISCORD_TOKEN, which outranks that file. Remove it there."))
    return said


def start_service() -> list[str] | None:
    """Returns what to tell the host, or None if systemd would not run it."""
    if not user_unit.is_ours():
        user_unit.install()
    if not user_unit.start():
        return None
    said = [for_host("The bot is running. `journalctl --user -u okey` shows its log.")]
    if not user_unit.outlive_logout():
        said.append(for_host("It stops when you log out, until you run `sudo loginctl enable-linger $USER`."))
    return said


def first_game() -> str:
    return for_host("In a channel, type /okey join and press Start. If the command is missing, reload Discord.")
