"""What `okey doctor` can find out about the Activity. Discord tells nobody the URL mapping, or who may play."""

import asyncio
from contextlib import aclosing

import discord
from yarl import URL

from bot.chat.core.command_tree import DISCORD_LAUNCHES, entry_points, registered
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.cli.graphical import is_loopback
from bot.config import Config
from bot.web.activity.oauth_client import NoAnswer, OAuthClient, WrongSecret
from bot.web.activity.sign_in import WRONG_SECRET

_PATIENCE_SECONDS = 10


async def check_activity(client: discord.Client, config: Config) -> tuple[bool | None, str] | None:
    """For a client that has logged in. None for a host who has taken no step towards an Activity."""
    assert client.application and config.discord_token
    is_enabled, secret, url = client.application.flags.embedded, config.discord_client_secret, config.okey_web_url
    if secret is None:
        advice = "Activities are enabled in the Portal, but nobody can sign in until DISCORD_CLIENT_SECRET is set."
        return (None, advice) if is_enabled else None
    if url is None:
        return False, "DISCORD_CLIENT_SECRET is set, but the Activity also needs OKEY_WEB_URL."
    oauth = OAuthClient(client.application.id, config.discord_token.get_secret_value(), secret.get_secret_value())
    try:
        async with aclosing(oauth):
            is_confirmed = await oauth.try_secret()
        launchers = entry_points(await asyncio.wait_for(registered(client), _PATIENCE_SECONDS))
    except WrongSecret:
        return False, WRONG_SECRET
    except NoAnswer as fault:
        return False, f"Cannot reach Discord ({fault}). Check the network."
    except DISCORD_FAULTS as fault:
        return False, f"Cannot reach Discord ({describe(fault)}). Check the network."
    if not is_enabled:
        return False, "Activities are not enabled. Turn them on in the Portal, under Activities, Settings."
    if is_loopback(url) or URL(url).scheme != "https":
        return False, f"Discord cannot fetch the page from {url}. The Activity needs a public https:// address."
    unseen = (
        f"This check cannot see the Portal's URL mapping, which must lead from / to {url.partition('://')[2]}. "
        "Until Discord verifies the app, only its team and testers can play, in servers under 25 members."
    )
    if not is_confirmed:
        return None, f"Discord would not say whether the secret is right.\n{unseen}"
    if not any(command.get("handler") == DISCORD_LAUNCHES for command in launchers):
        lack = "No Entry Point command is handled by Discord, so only the table's button opens the Activity."
        return None, f"{lack}\n{unseen}"
    return True, f"Discord accepts the secret, and Activities are enabled.\n{unseen}"
