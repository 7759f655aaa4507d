"""`okey setup`."""

import asyncio
import sys

import segno
import typer

from bot.cli.failure import Failure
from bot.config import BadConfig, Config
from bot.setup import steps, user_unit
from bot.setup.application import Application, PortalFault, TokenRejected
from bot.text.i18n import for_host
from bot.text.parsing.options import read_switch

LOOK_SECONDS = 2.0
"""Between two looks for the bot's first server."""


def _asks(question: str, default: bool) -> bool:
    hint = for_host("[yes]") if default else for_host("[no]")
    while typed := typer.prompt(f"{question} {hint}", "", show_default=False, prompt_suffix=" ").strip():
        if (answer := read_switch(typed)) is not None:
            return answer
        print(for_host("Type yes or no."))
    return default


def _application() -> Application:
    if token := steps.present_token():
        try:
            application = asyncio.run(steps.sign_in(token))
            if _asks(for_host("Go on with the bot {name}?", name=application.name), True):
                return application
        except TokenRejected as fault:
            print(fault)
    print(steps.where_to_find_the_token())
    while True:
        typed = typer.prompt(for_host("Paste the token here, and press Enter"), hide_input=sys.stdin.isatty())
        try:
            return asyncio.run(steps.sign_in(typed))
        except PortalFault as fault:
            print(fault)


def _set_up_the_portal(application: Application) -> None:
    if changes := application.changes():
        print("\n" + for_host("I would change this about {name} in Discord:", name=application.name))
        print(*(f"  - {change.text}" for change in changes), sep="\n")
        if _asks(for_host("Make these changes?"), True):
            try:
                asyncio.run(application.apply(changes))
            except PortalFault as fault:
                print(fault, for_host("You can also set these yourself: {link}", link=application.page("installation")))
    while by_hand := application.by_hand():
        print("", *by_hand, sep="\n")
        if not _asks(for_host("Have you done that?"), True):
            return
        asyncio.run(application.read())


def _tunnel(config: Config) -> str | None:
    offers = steps.tunnels_on_offer(config)
    if not offers and not config.serves_pages:
        print("\n" + steps.without_a_tunnel())
    return next((program for program, question in offers.items() if _asks(f"\n{question}", False)), None)


async def _invite(application: Application) -> None:
    if not (servers := await application.servers()):
        print("\n" + for_host("Open this link, or scan it with your phone, and choose your server:"))
        print(application.invite_link)
        segno.make(application.invite_link, error="l").terminal(compact=True)
        print(for_host("Waiting for the bot to join…"), flush=True)
    while not servers:
        await asyncio.sleep(LOOK_SECONDS)
        servers = await application.servers()
    print("\n" + for_host("The bot is in {server}.", server=", ".join(servers)))


def setup() -> bool:
    """Returns whether the caller is to run the bot."""
    try:
        config, application = steps.present_settings(), _application()
        _set_up_the_portal(application)
        print("", *steps.save(application.token, _tunnel(config)), sep="\n")
        asyncio.run(_invite(application))
    except (BadConfig, PortalFault) as fault:
        raise Failure(str(fault)) from None
    wants_service = user_unit.is_ours() or (user_unit.may_install() and _asks(steps.keep_running_question(), False))
    said = steps.start_service() if wants_service else None
    print(*said or [for_host("The bot runs for as long as this window is open. Next time, run `okey run`.")], sep="\n")
    print(steps.first_game(), flush=True)
    return said is None
