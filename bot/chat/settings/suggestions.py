"""Autocomplete for the admins' options, values and presets."""

import discord
from discord.app_commands import Choice

from bot.chat.core.request import Interaction, Request
from bot.chat.settings.role_options import NEW, roles_of, why_refused
from bot.text import words
from bot.text.i18n import Translator
from bot.text.options import Option, all_options, preset_name, preset_word
from bot.text.parsing.options import find_option, read_presets, values_like
from bot.text.user_error import UserError
from okey.games import PRESETS

_MOST = 25


def _fitted(t: Translator, choices: list[Choice[str]], typed: str) -> list[Choice[str]]:
    if len(choices) <= _MOST:
        return choices
    rest = t("… and {n} more: keep typing", n=len(choices) - _MOST + 1)
    return [*choices[: _MOST - 1], Choice(name=rest, value=typed.strip()[:100] or "…")]


def _label(*parts: str) -> str:
    """A label may arrive in place of its value, and is then read up to the dash."""
    return words.clip(" — ".join(dict.fromkeys(filter(None, parts))), 100)


def _game(request: Request) -> str:
    return request.store.servers.settings(request.server).game


async def suggest_options(interaction: Interaction, typed: str) -> list[Choice[str]]:
    request = Request(interaction)
    game, choices = _game(request), []
    for option in all_options(game):
        value = option.name if option.game == game else option.key
        label = _label(value, option.meaning(request.t))
        if words.fold(typed).strip() in words.fold(label):
            choices.append(Choice(name=label, value=value))
    return _fitted(request.t, choices, typed)


def _value_choice(t: Translator, option: Option, value: object) -> Choice[str]:
    label = _label(option.word(t, value), option.show(t, value))
    return Choice(name=label, value=option.typed(value))


def _role_choices(request: Request, option: Option, typed: str) -> list[Choice[str]]:
    """Only roles that would be accepted. A mention does not show in a label, so that has the name."""
    message, settings = words.fold(typed).strip().removeprefix("@"), request.store.servers.settings(request.server)
    return [
        Choice(name=words.clip(f"@{role.name}", 100), value=option.typed(role.id))
        for role in roles_of(request)
        if (message in words.fold(role.name) or message in (str(role.id), role.mention))
        and not why_refused(request, option.name, option.applied(settings, role.id))
    ]


def _channel_choices(request: Request, option: Option, typed: str) -> list[Choice[str]]:
    """Only those that the asker can see."""
    message, asker = words.fold(typed).strip().removeprefix("#"), request.interaction.user
    if not isinstance(asker, discord.Member):
        return []
    return [
        Choice(name=words.clip(f"#{channel.name}", 100), value=option.typed(channel.id))
        for channel in asker.guild.text_channels
        if message in words.fold(channel.name) and channel.permissions_for(asker).view_channel
    ]


def _longer_lists(t: Translator, option: Option, typed: str) -> list[Choice[str]]:
    """The presets before the last comma, with one more."""
    head, _, tail = typed.rpartition(",")
    try:
        chosen = read_presets(head)
    except ValueError:
        return []
    lists = [(*chosen, *more) for more in values_like(t, option, tail) if more and more[0] not in chosen]
    return [_value_choice(t, option, names) for names in lists if len(option.typed(names)) <= 100]


async def suggest_values(interaction: Interaction, typed: str) -> list[Choice[str]]:
    request = Request(interaction)
    try:
        option = find_option(str(interaction.namespace.option or ""), _game(request))
    except UserError:
        return []
    t = request.t
    choices = [_value_choice(t, option, value) for value in values_like(t, option, typed)]
    if option.kind == "role":
        if option.name == "champion_role" and NEW.startswith(typed.strip().lower()):
            choices.append(Choice(name=t("new — a role that I make for the winners"), value=NEW))
        choices += _role_choices(request, option, typed)
    elif option.kind == "channel":
        choices += _channel_choices(request, option, typed)
    elif option.kind == "presets":
        choices = _longer_lists(t, option, typed) or choices
    return _fitted(t, choices, typed)


async def suggest_presets(interaction: Interaction, typed: str) -> list[Choice[str]]:
    t, message = Request(interaction).t, words.fold(typed).strip()
    labels = {name: _label(preset_word(t, name), preset_name(t, name)) for name in PRESETS}
    return [
        Choice(name=label, value=name) for name, label in labels.items() if message in words.fold(f"{name} {label}")
    ]
