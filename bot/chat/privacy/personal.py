"""A person's own language, and their right to be forgotten."""

from bot.chat.core.controls import control
from bot.chat.core.request import Request
from bot.chat.messages.screen import RISKY, Screen, button, choice, control_id, lines, menu
from bot.hall.league.calendar import Calendar
from bot.text.i18n import LANGUAGES, N_
from bot.text.moderation import ban_term
from bot.text.user_error import UserError
from data.players import Player


@control("language")
async def language(request: Request, code: str | None = None) -> None:
    if code := code or next(iter(request.values), None):
        await request.store.players.prefer((await request.enrol()).id, language=code)
    t, chosen = request.t, request.preferences.language
    names = {"auto": t("as set in Discord"), **LANGUAGES}
    choices = [choice(name, code, chosen=code == chosen) for code, name in names.items()]
    text = t("Your private messages are in **{language}**.", language=LANGUAGES[t.language])
    await request.replace(Screen(text, [[menu(t("Language"), control_id("language"), choices)]]))


def _ban_stays(request: Request) -> str | None:
    if ban := request.store.bans.of(request.server, request.interaction.user.id, request.clock.now()):
        return request.t(
            "**Your ban stays** {term}. For that, your account's id and the ban's end are kept, but not your name or "
            "the reason.",
            term=ban_term(request.t, ban.until),
        )
    return None


async def _what_stays(request: Request) -> str | None:
    parts = [ban] if (ban := _ban_stays(request)) else []
    if await request.store.players.has_trace(request.server, request.interaction.user.id):
        parts.append(
            request.t(
                "**A restriction stays** until it ends: a kick, a removal, or a limit for today. For that, a keyed "
                "hash of your account is kept, but not your name or id."
            )
        )
    return lines(*parts) or None


async def _known(request: Request) -> Player:
    if player := request.player:
        return player
    if stays := await _what_stays(request):
        raise UserError(N_("{ban} Nothing else about you is stored for this server."), ban=stays)
    raise UserError(N_("Nothing about you is stored for this server."))


@control("ask-forget")
async def ask_to_forget(request: Request) -> None:
    await _known(request)
    t = request.t
    text = t(
        "Remove your name, id, points and rating from this server's data? You also leave any table here. It cannot "
        "be undone. Other players keep their points, and the admins see that someone left the league, and with how "
        "many points.\nWhat stays: messages already posted, the words that you cut with, the host's backups, and any "
        "kick, removal or limit for today, until it ends."
    )
    buttons = [
        button(t("No, keep my data"), control_id("keep")),
        button(t("Yes, forget me"), control_id("forget"), RISKY),
    ]
    await request.private(Screen(lines(text, _ban_stays(request)), [buttons]))


@control("keep")
async def _keep(request: Request) -> None:
    await request.replace(request.t("Nothing was removed."))


@control("forget")
async def _forget(request: Request) -> None:
    t = request.t
    user = request.interaction.user
    await request.hall.forget(
        request.server, await _known(request), {user.display_name, user.name, user.global_name or ""}
    )
    request.service(Calendar).wake()  # It takes the winners' role from them.
    if stays := await _what_stays(request):
        parts = [t("Done. Do the same in any other server where you played."), stays]
    else:
        parts = [t("Done. This server's data no longer knows you. Do the same in any other server where you played.")]
    if not await request.store.database.scrub_if_owed():
        request.service(Calendar).wake()
        parts.append(t("The database's journal could not be wiped just now. I try again every minute until it is."))
    await request.replace(lines(*parts))
