"""An admin closes a season, or undoes that."""

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_admin
from bot.chat.core.request import Request
from bot.chat.league.podium_screen import podium_with_winners
from bot.chat.league.standings_screen import leaders_of
from bot.chat.messages.screen import Screen, button, control_id, lines
from bot.hall.league.calendar import Calendar
from bot.text.i18n import N_
from bot.text.user_error import UserError


async def close_season(request: Request) -> None:
    check_admin(request)
    store, server, t = request.store, request.server, request.public_t
    season, admin = (await store.seasons.current(server)).number, (await request.enrol()).id
    if season > 1 and not await store.seasons.has_points(server, season):
        raise UserError(N_("Season {number} has no points yet, so there is nothing to close."), number=season)
    settings, now = store.servers.settings(server), request.clock.now()
    running = await store.seasons.close(server, season, settings, now, admin, request.channel)
    if running is None:
        raise UserError(N_("That season has just been closed."))
    if running:
        text = lines(
            t("### Season {number} is closed", number=season),
            t.plural(
                "{n} match is still running, and counts for it. The podium follows when that is over.",
                "{n} matches are still running, and count for it. The podium follows when they are over.",
                running,
            ),
            t("Season {number} begins now.", number=season + 1),
        )
    else:
        text = podium_with_winners(t, store, server, season, await leaders_of(store, server, season))
    await request.public(Screen(text, [[button(t("Undo"), control_id("unseason", season, running))]]), pings=True)
    request.service(Calendar).wake()


@control("unseason")
async def _reopen_season(request: Request, number: str, running: str) -> None:
    check_admin(request)
    store, season, admin = request.store, int(number), (await request.enrol()).id
    settings = store.servers.settings(request.server)
    outcome = await store.seasons.reopen(request.server, season, settings, request.clock.now(), admin)
    if outcome == "not the last":
        raise UserError(N_("Season {number} is not the last one closed, so nothing changed."), number=season)
    if outcome == "too late":
        raise UserError(
            N_("Season {number} already has points or a league match, so it is too late to undo."), number=season + 1
        )
    request.service(Calendar).wake()
    text = request.public_t("Season {number} is open again, with all its points.", number=season)
    await request.rewrite(text)
    if int(running):  # Its podium may have been posted since, further down.
        await request.public(text)
