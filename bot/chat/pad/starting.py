"""Opening a pad."""

import discord

from bot.chat.core.allowed_channels import check_channel
from bot.chat.core.controls import control
from bot.chat.core.find_table import check_permissions
from bot.chat.core.moderators import Person, check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.messages.screen import control_id, form_answers
from bot.chat.pad.forms import company_form
from bot.hall.pad.pads import Asker, Pads
from bot.text import words
from bot.text.i18n import N_
from bot.text.pad.parsing import Company, read_company
from bot.text.user_error import UserError
from data.spelling import likeness
from okey.games import PRESETS, preset_rules
from okey.pad.state import Pad
from okey.rules import Rules
from okey.table import terms
from okey.table.lobby import check_preset
from okey.table.refusal import Refused, Why

_CANNOT_PLAY = N_("{name} cannot play here.")


def _rules(request: Request, preset: str | None, hands: int | None, partners: bool) -> tuple[str, Rules]:
    settings = request.store.servers.settings(request.server)
    if preset:
        check_preset(preset, settings)
    game = PRESETS[preset].name if preset else settings.game
    rules = usual = preset_rules(preset) if preset else settings.rules_of(game)
    if hands:
        rules = (rules.with_option("match_end", "hands") if terms.can_run_on(rules) else rules).with_option(
            "hands", hands
        )
    if partners:
        rules = rules.with_option("teams", True)
    if rules != usual and not settings.players_choose:
        raise Refused(Why.RULES_ARE_FIXED)
    return game, rules


async def _member(request: Request, id: int) -> Person:
    guild, asker = request.interaction.guild, request.interaction.user
    assert guild
    try:
        member = asker if id == asker.id else guild.get_member(id) or await guild.fetch_member(id)
    except discord.NotFound:
        raise UserError(_CANNOT_PLAY, name=f"<@{id}>") from None
    if member.bot:
        raise UserError(N_("That is a bot. Choose a person."))
    return member


async def _resolve(request: Request, who: int | str) -> Person | int | str:
    """A member, a stored player, or a new name. A name that only one member has is that member's."""
    players, server = request.store.players, request.server
    found: Person | int | str = who
    if isinstance(who, int):
        found = await _member(request, who)
    elif named := players.named(server, who):
        found = named
    elif len(called := players.called(server, who)) == 1:
        found = called[0]
    if (user := _account(request, found)) and request.store.bans.of(server, user, request.clock.now()):
        raise UserError(_CANNOT_PLAY, name=f"<@{user}>" if isinstance(who, int) else words.escape(who))
    return found


def _account(request: Request, found: Person | int | str) -> int | None:
    if isinstance(found, int):
        return request.store.players[found].user
    return None if isinstance(found, str) else found.id


async def _stored(request: Request, found: Person | int | str) -> int:
    if isinstance(found, int):
        return found
    if isinstance(found, str):
        return await request.store.players.add_named(request.server, found)
    return (await request.store.players.enrol(request.server, found.id, found.display_name)).id


async def _open(request: Request, preset: str | None, hands: int | None, partners: bool, company: Company) -> None:
    """Nobody else is stored unless the pad opens."""
    game, rules = _rules(request, preset, hands, partners or company.has_pairs)
    pads, keeper, people = request.service(Pads), (await request.enrol()).id, company.people
    await pads.check_room(Asker(request.server, keeper))
    if len(people) == rules.seats[0] - 1 and request.interaction.user.id not in people:
        people = [request.interaction.user.id, *people]
    if len(people) not in rules.seats:
        raise UserError(
            N_("A pad takes two to four players, or four with partners. Name them all, with commas between them.")
        )
    found = [await _resolve(request, who) for who in people]
    if len({_account(request, who) or (likeness(who) if isinstance(who, str) else who) for who in found}) < len(found):
        raise UserError(N_("Someone is named twice. Tell two people with one name apart by an initial."))
    seated, now = tuple([await _stored(request, who) for who in found]), request.clock.now()
    await pads.stored.add(
        Pad(
            place=request.place,
            game_name=game,
            options=rules.changes(),
            people=seated,
            keeper=keeper,
            began_at=now,
            changed_at=now,
        )
    )
    await request.private(request.t("The pad is open. After each hand, press the name of whoever finished."))


async def _check_may_start(request: Request) -> None:
    check_asker_not_banned(request)
    await check_channel(request)
    check_permissions(request)


async def start(request: Request, preset: str | None, players: str | None, hands: int | None, partners: bool) -> None:
    await _check_may_start(request)
    if players:
        await _open(request, preset, hands, partners, read_company(players))
        return
    _rules(request, preset, hands, partners)
    id = control_id("pad-start", preset or "", hands or 0, int(partners))
    await request.ask(company_form(request.t, id, request.interaction.user.id))


@control("pad-start")
async def _start_with(request: Request, preset: str, hands: str, partners: str) -> None:
    await _check_may_start(request)
    answers = form_answers(request.interaction.data)
    named, members = read_company(" ".join(answers.get("names", ()))), answers.get("members", [])
    company = named._replace(people=[*map(int, members), *named.people])
    await _open(request, preset or None, int(hands), partners == "1", company)
