"""`/okey-admin check`."""

import logging

from bot.chat import check
from bot.chat.check.check import Checks
from bot.chat.core.controls import add_controls
from bot.features.parts import Parts
from bot.web.address.check import WrongAddress, try_address
from bot.web.server.page import CannotServe

log = logging.getLogger(__name__)


def register(parts: Parts) -> None:
    async def try_page() -> bool:
        if (url := parts.chat.web_url) is None:
            log.warning("The check found the tunnel down.")
            return False
        try:
            return await try_address(url, parts.client.config.okey_web_listen)
        except (WrongAddress, CannotServe) as fault:
            log.warning("The check did not reach the graphical table. %s", fault)
            return False

    parts.hall.services.add(Checks(parts.samples, try_page if parts.web else None))
    add_controls(parts.chat, check)
