"""`/calls settings`: when and how someone may be called."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from babel import Locale

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.messages.screen import Component, Screen, button, choice, control_id, form, lines, menu
from bot.hall.calls.calls import Calls
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.parsing.zones import read_zone
from bot.text.user_error import UserError
from data.settings.zones import plain_name
from okey.calls.limits import Choices, Listener, Way

_WAYS: dict[Way, str] = {
    "off": N_("Do not call me"),
    "dm": N_("Call me by direct message"),
    "mention": N_("Call me with a mention"),
}
_A_DAY = (1, 2, 3, 5)


def choice_menus(t: Translator, choices: Choices) -> list[Component]:
    names = Locale(t.language).days["stand-alone"]["wide"]
    games = [choice(t(wording.title), game, chosen=game in choices.games) for game, wording in WORDINGS.items()]
    days = [choice(names[day], day, chosen=day in choices.days) for day in range(7)]
    hours = [choice(f"{hour:02}–{hour + 1:02}", hour, chosen=hour in choices.hours) for hour in range(24)]
    counts = [
        choice(t.plural("At most {n} call a day", "At most {n} calls a day", n), n, chosen=n == choices.a_day)
        for n in _A_DAY
    ]
    return [
        menu(t("Games"), control_id("calls-games"), games, many=True),
        menu(t("Days"), control_id("calls-days"), days, many=True),
        menu(t("Hours"), control_id("calls-hours"), hours, many=True),
        menu(t("Calls"), control_id("calls-count"), counts),
    ]


@control("calls-settings")
async def show(request: Request) -> None:
    t, calls = request.t, request.service(Calls)
    listener = await calls.listeners.of(request.asker)
    zone = plain_name(calls.zone_name(request.server, listener))
    is_refused = listener.way == "dm" and listener.is_refused
    refused = t("⚠️ Discord refused my direct message. Allow them from this server, then choose that way again.")
    text = lines(
        f"### {t('Calls')}",
        t("When a table here needs players, I can tell you. I never do while you are playing."),
        refused if is_refused else None,
        words.small(t("Your days and hours are in the time zone {zone}.", zone=zone))
        if listener.way != "off"
        else None,
    )
    # Nothing is chosen after a refusal, since Discord does not report picking what is chosen already.
    ways = [choice(t(title), way, chosen=way == listener.way and not is_refused) for way, title in _WAYS.items()]
    controls = [menu(t("Calls"), control_id("calls-way"), ways)]
    if listener.way != "off":
        controls += choice_menus(t, listener.choices)
    controls.append(button(t("Time zone…"), control_id("calls-zone")))
    await request.replace(Screen(text, [[each] for each in controls]))


async def _change(request: Request, edit: Callable[[Listener], Listener]) -> None:
    if request.player is None:
        check_asker_not_banned(request)
    await request.service(Calls).listeners.change((await request.enrol()).id, edit)
    await show(request)


async def _choose(request: Request, edit: Callable[[Choices], Choices]) -> None:
    await _change(request, lambda old: old._replace(choices=edit(old.choices)))


def _numbers(request: Request, offered: Iterable[int]) -> tuple[int, ...]:
    return tuple(number for number in offered if str(number) in request.values)


@control("calls-way")
async def _way(request: Request) -> None:
    (way,) = (way for way in _WAYS if way in request.values)
    await _change(request, lambda old: old._replace(way=way, is_refused=False))


@control("calls-games")
async def _games(request: Request) -> None:
    await _choose(request, lambda old: replace(old, games=tuple(game for game in WORDINGS if game in request.values)))


@control("calls-days")
async def _days(request: Request) -> None:
    await _choose(request, lambda old: replace(old, days=_numbers(request, range(7))))


@control("calls-hours")
async def _hours(request: Request) -> None:
    await _choose(request, lambda old: replace(old, hours=_numbers(request, range(24))))


@control("calls-count")
async def _count(request: Request) -> None:
    await _choose(request, lambda old: replace(old, a_day=_numbers(request, _A_DAY)[0]))


@control("calls-zone")
async def _zone(request: Request) -> None:
    t = request.t
    if not request.values:
        await request.ask(form(t("Time zone…"), control_id("calls-zone"), t("Your time zone"), "Istanbul, UTC+3", 60))
        return
    try:
        zone = read_zone(request.values[0])
    except KeyError:
        raise UserError(N_("I don't know that time zone. Try “Istanbul”, “Europe/Berlin” or “UTC+3”.")) from None
    await _choose(request, lambda old: replace(old, zone=zone))
