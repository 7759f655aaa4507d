"""`/club`: a private link to the server's pages, and signing out of them."""

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.page_links import web_url
from bot.chat.core.request import Request
from bot.chat.messages.screen import Screen, button, control_id, lines, link_button
from bot.hall.club.club import Club
from bot.text import words
from bot.text.i18n import N_, Translator
from bot.text.user_error import UserError


def link_screen(t: Translator, url: str) -> Screen:
    text = lines(
        t("This link signs you in to this server's pages, so keep it to yourself."),
        words.small(t("It works once, within ten minutes. That device then stays signed in for 30 days.")),
    )
    return Screen(
        text, [[link_button(t("Open the club"), url), button(t("Sign out everywhere"), control_id("club-sign-out"))]]
    )


async def link(request: Request) -> None:
    if not request.chat.entry_ways:
        raise UserError(N_("Whoever hosts this bot has not turned the pages on. `/league standings` works in chat."))
    url = web_url(request)
    check_asker_not_banned(request)
    token = await request.service(Club).sessions.issue("link", (await request.enrol()).id, request.clock.now())
    await request.private(link_screen(request.t, f"{url}/club/{request.server}/#{token}"))


@control("club-sign-out")
async def _sign_out(request: Request) -> None:
    await request.service(Club).sessions.end_all(request.asker)
    await request.replace(request.t("You are signed out of the club on every device. `/club` gives a new link."))
