"""What `okey doctor` can find out about the Activity. Discord tells nobody the URL mapping, or who may play."""

import asyncio
from contextlib import aclosing

import discord
from yarl import URL

from bot.chat.core.command_tree import DISCORD_LAUNCHES, entry_points, registered
from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.config import Config
from bot.text.i18n import for_host
from bot.web.activity.oauth_client import NoAnswer, OAuthClient, WrongSecret
from bot.web.activity.sign_in import WRONG_SECRET
from bot.web.address.check import is_loopback

_PATIENCE_SECONDS = 10


async def check_activity(client: discord.Client, config: Config) -> tuple[bool | None, str] | None:
    """For a client that has logged in. None for a host who has taken no step towards an Activity."""
    assert client.application and config.discord_token
    is_enabled, secret, url = client.application.flags.embedded, config.discord_client_secret, config.okey_web_url
    if secret is None:
        advice = for_host(
            "Activities are enabled in the Portal, but nobody can sign in until DISCORD_CLIENT_SECRET is set."
        )
        return (None, advice) if is_enabled else None
    if config.okey_web_tunnel:
        return None, for_host(
            "The Activity needs an address that does not change, as tailscale gives. Map / to it in the Portal."
        )
    if url is None:
        return False, for_host("DISCORD_CLIENT_SECRET is set, but the Activity also needs OKEY_WEB_URL.")
    oauth = OAuthClient(client.application.id, config.discord_token.get_secret_value(), secret.get_secret_value())
    try:
        async with aclosing(oauth):
            is_confirmed = await oauth.try_secret()
        launchers = entry_points(await asyncio.wait_for(registered(client), _PATIENCE_SECONDS))
    except WrongSecret:
        return False, WRONG_SECRET
    except NoAnswer as fault:
        return False, for_host("Cannot reach Discord ({reason}). Check the network.", reason=fault)
    except DISCORD_FAULTS as fault:
        return False, for_host("Cannot reach Discord ({reason}). Check the network.", reason=describe(fault))
    if not is_enabled:
        return False, for_host("Activities are not enabled. Turn them on in the Portal, under Activities, Settings.")
    if is_loopback(url) or URL(url).scheme != "https":
        return False, for_host(
            "Discord cannot fetch the page from {url}. The Activity needs a public https:// address.", url=url
        )
    unseen = for_host(
        "This check cannot see the Portal's URL mapping, which must lead from / to {url}. Until Discord "
        "verifies the app, only its team and testers can play, in servers under 25 members.",
        url=url.partition("://")[2],
    )
    if not is_confirmed:
        return None, for_host("Discord would not say whether the secret is right.\n{unseen}", unseen=unseen)
    if not any(command.get("handler") == DISCORD_LAUNCHES for command in launchers):
        lack = for_host("No Entry Point command is handled by Discord, so only the table's button opens the Activity.")
        return None, f"{lack}\n{unseen}"
    return True, for_host("Discord accepts the secret, and Activities are enabled.\n{unseen}", unseen=unseen)
