"""Giving someone a private link to a page."""

from bot.chat.core.request import Request
from bot.chat.messages.screen import Screen, lines, link_button
from bot.text import words
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.access.web_tokens import WebToken
from okey.table.server_rules import Place


def web_url(request: Request) -> str:
    """Raises UserError if the host serves no pages."""
    if request.chat.web_url is None and request.chat.entry_ways:
        raise UserError(
            N_("The graphical table cannot be reached just now. Try again in a minute, or play here in chat.")
        )
    if request.chat.web_url is None:
        raise UserError(N_("Whoever hosts this bot has not turned the graphical table on. You can play here in chat."))
    return request.chat.web_url


async def send_link(
    request: Request, label: str, text: str, place: Place, may_sit: bool = True, path: str = ""
) -> None:
    """`path` follows the site's address, as `?daily` does."""
    t, url, player = request.t, web_url(request), (await request.enrol()).id
    token = await request.store.web_tokens.issue(WebToken("link", place, player, may_sit, request.clock.now()))
    limits = words.small(t("It works once, within ten minutes. The page then serves this channel for 12 hours."))
    await request.private(Screen(lines(text, limits), [[link_button(label, f"{url}/{path}#{token}")]]))
