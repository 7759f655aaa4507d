"""`/calls free`."""

from dataclasses import replace

from bot.chat.calls.screens import solo_button
from bot.chat.core.allowed_channels import check_channel
from bot.chat.core.controls import control
from bot.chat.core.find_table import check_permissions
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.messages.screen import Screen, button, choice, control_id, lines, menu
from bot.hall.calls.calls import Calls
from bot.hall.calls.offers import Offers
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_
from bot.text.parsing.until import read_until
from bot.text.user_error import UserError
from okey.calls.offers import LONGEST_SECONDS, USUAL_SECONDS

_FEWEST = {
    4: N_("Only with four people"),
    3: N_("Also as three, with a computer"),
    2: N_("Also as two, with computers"),
}


async def _show(request: Request) -> None:
    t, offers = request.t, request.service(Offers)
    if (offer := offers.of(request.server, request.asker)) is None:
        raise UserError(N_("You are not counted in. `/calls free` counts you in again."))
    others = sum(other.player != offer.player for other in offers.free(request.server))
    text = lines(
        t(
            "You are counted in until {time} ({game}). I mention you when there is a table.",
            time=f"<t:{round(offer.until)}:t>",
            game=t(WORDINGS[offer.game].title) if offer.game else t("any game"),
        ),
        words.small(t.plural("{n} other person is free.", "{n} other people are free.", others)) if others else None,
    )
    sizes = [choice(t(title), size, chosen=size == offer.fewest) for size, title in _FEWEST.items()]
    buttons = [solo_button(t), button(t("Count me out"), control_id("calls-busy"))]
    await request.replace(Screen(text, [[menu(t(_FEWEST[4]), control_id("calls-fewest"), sizes)], buttons]))


async def free(request: Request, until: str | None = None, game: str | None = None) -> None:
    check_asker_not_banned(request)
    await check_channel(request)
    check_permissions(request)
    calls, now = request.service(Calls), request.clock.now()
    listener = await calls.listeners.of(request.asker)
    zone, languages = calls.zone_name(request.server, listener), (request.t.language, request.public_t.language)
    end = now + USUAL_SECONDS if until is None else read_until(until, now, zone, languages)
    if end > now + LONGEST_SECONDS:
        raise UserError(N_("You can be counted in for a day at most. Give an earlier time, such as “23:00”."))
    player = (await request.enrol()).id
    await request.service(Offers).offer(request.place, player, game, end, listener.choices.fewest)
    await _show(request)


@control("calls-fewest")
async def _fewest(request: Request) -> None:
    fewest = min(max(int(request.values[0]), min(_FEWEST)), max(_FEWEST))
    await request.service(Calls).listeners.change(
        request.asker, lambda old: old._replace(choices=replace(old.choices, fewest=fewest))
    )
    await request.service(Offers).start_with(request.server, request.asker, fewest)
    await _show(request)
