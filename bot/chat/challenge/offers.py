"""Making a challenge, listing them, and ending one early."""

import discord

from bot.chat.challenge.find import find_challenge
from bot.chat.challenge.screens import naming, offer_screen, seal_screen
from bot.chat.core.allowed_channels import check_channel
from bot.chat.core.controls import control
from bot.chat.core.find_table import check_permissions
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.core.visibility import sees_openly
from bot.chat.messages.screen import GOOD, MENU_SIZE, Screen, button, choice, control_id, lines, menu
from bot.hall.challenge.challenges import Challenges
from bot.hall.table.admission import is_admitted
from bot.text import challenge as text
from bot.text import words
from bot.text.i18n import N_
from bot.text.names import player_name
from bot.text.user_error import UserError
from data.challenge.challenges import Challenge
from okey.challenge.terms import USUAL_DEALS
from okey.games import PRESETS, preset_rules
from okey.rules import Rules
from okey.table.lobby import check_preset

_RECENT = 5
_NOT_THEM = N_("You cannot challenge them. Choose another person, or leave `opponent` out to challenge everyone here.")


async def _check_may_offer(request: Request) -> None:
    check_asker_not_banned(request)
    await check_channel(request)
    check_permissions(request)


async def _offer(request: Request, opponent: int | None, game: str, rules: Rules, deals: int) -> None:
    creator = (await request.enrol()).id
    if opponent and not is_admitted(request.store, opponent, request.clock.now()):
        raise UserError(_NOT_THEM)
    challenge, is_new = await request.service(Challenges).create(request.place, creator, opponent, game, rules, deals)
    if is_new:
        await request.public(offer_screen(request.public_t, request.store.players, challenge), pings=True)
    else:
        play = button(request.t("Play"), control_id("challenge-play", challenge.id), GOOD)
        await request.private(Screen(request.t("You have made this challenge already."), [[play]]))


async def create(
    request: Request, user: discord.User | discord.Member | None, preset: str | None, deals: int | None
) -> None:
    await _check_may_offer(request)
    store, settings = request.store, request.store.servers.settings(request.server)
    if preset:
        check_preset(preset, settings)
    is_banned = user and store.bans.of(request.server, user.id, request.clock.now())
    if user and (user.bot or user.id == request.interaction.user.id or is_banned):
        raise UserError(_NOT_THEM)
    opponent = (await store.players.enrol(request.server, user.id, user.display_name)).id if user else None
    game = PRESETS[preset].name if preset else settings.game
    rules = preset_rules(preset) if preset else settings.rules_of(game)
    await _offer(request, opponent, game, rules, deals or USUAL_DEALS)


@control("challenge-again")
async def _rematch(request: Request, id: str) -> None:
    """New deals. If the other of the two has asked already, that one is offered instead."""
    old, me = await find_challenge(request, id), request.asker
    await _check_may_offer(request)
    terms, pair = old.terms, {old.terms.creator, old.terms.opponent}
    opponent = next(iter(pair - {me})) if terms.opponent and me in pair else None
    for other in await request.service(Challenges).stored.running(request.server, request.clock.now()):
        if opponent and other.id > old.id and (other.terms.creator, other.terms.opponent) == (opponent, me):
            await request.private(offer_screen(request.t, request.store.players, other))
            return
    await _offer(request, opponent, terms.game_name, terms.rules, terms.deals)


@control("challenge-end")
async def _end(request: Request, id: str) -> None:
    await request.service(Challenges).end_early(await find_challenge(request, id), request.asker)
    await request.replace(request.t("The challenge is over."))


@control("challenge-seal")
async def _seal(request: Request, id: str) -> None:
    await request.private(seal_screen(request.t, (await find_challenge(request, id)).terms))


async def within_reach(request: Request) -> list[Challenge]:
    """A private thread's challenge is found only from inside it."""
    member = request.interaction.user

    def can_see(channel: int | None) -> bool:
        return channel == request.channel or (isinstance(member, discord.Member) and sees_openly(member, channel))

    return await request.service(Challenges).within_reach(request.server, request.asker, can_see)


async def show_list(request: Request) -> None:
    t, challenges, players = request.t, request.service(Challenges), request.store.players
    running = (await within_reach(request))[: MENU_SIZE - _RECENT]
    finished = await challenges.stored.last_finished_by(request.asker, _RECENT)
    if not running and not finished:
        raise UserError(N_("There is no challenge for you just now. `/challenge create` makes one."))

    def between(one: Challenge, name: text.Naming) -> str:
        return f"{name(one.terms.creator or 0)} – {name(one.terms.opponent) if one.terms.opponent else t('everyone')}"

    told, choices = [], []
    for one in (*running, *finished):
        own = (await challenges.played(one)).get(request.asker, 0)
        state = t("finished") if one.is_over else f"{own}/{one.terms.deals}"
        ends = "" if one.is_over else f" · {words.relative(one.ends_at)}"
        told.append(f"- {between(one, naming(t, players))} · {state}{ends}")
        label = between(one, lambda player: words.isolated(player_name(t, players, player)))
        choices.append(choice(label, one.id, f"{text.title(t, one.terms)} · {state}"))
    rows = [[menu(t("Open a challenge…"), control_id("challenge"), choices)]]
    await request.private(Screen(lines(t("### Challenges"), *told[:15], words.and_more(t, len(told) - 15)), rows))
