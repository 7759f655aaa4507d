"""Help, and the rules in force."""

from bot.chat.core.controls import control
from bot.chat.core.request import Request
from bot.chat.help.help_screen import help_screen, rules_text
from bot.chat.messages.screen import Screen, button, control_id, lines
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.options import GAME_OPTIONS
from data.settings.settings import ServerSettings
from okey.rules import Rules


@control("help")
async def show_help(request: Request, game: str | None = None) -> None:
    table, settings = request.hall.at(request.channel), request.store.servers.settings(request.server)
    game = game or (table.state.game_name if table else settings.game)
    rules = table.state.rules if table and table.state.game_name == game else settings.rules_of(game)
    config = request.interaction.client.config
    hosts = config.okey_privacy_url, config.okey_terms_url, config.okey_contact
    await request.replace(lambda: help_screen(request.t, game, rules, request.pictures, *hosts))


async def show_rules(request: Request) -> None:
    t, table = request.t, request.hall.at(request.channel)
    settings = request.store.servers.settings(request.server)
    game = table.state.game_name if table else settings.game
    rules = table.state.rules if table else settings.rules_of(game)
    if table and table.state.match:
        settings = settings.with_option("turn_seconds", table.state.turn_seconds)
    await request.private(rules_screen(t, game, rules, settings, at_table=table is not None))


def rules_screen(t: Translator, game: str, rules: Rules, settings: ServerSettings, at_table: bool) -> Screen:
    title = (
        t("### {game} at this table", game=t(WORDINGS[game].title))
        if at_table
        else t("### {game} in this server", game=t(WORDINGS[game].title))
    )
    text = lines(title, rules_text(t, GAME_OPTIONS[game], rules, settings))
    return Screen(text, [[button(t("How to play"), control_id("help", game))]])
