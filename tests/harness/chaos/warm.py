"""What a fork inherits: modules, and the caches of pure functions. No settings, database, connection or table."""

import functools
import gc
import gzip
import importlib
import pkgutil
from importlib.machinery import SourceFileLoader

import cogs
from bot.chat.table.public.table import table_screen
from bot.chat.table.scene import Scene
from bot.text.i18n import LANGUAGES, translator
from bot.web.server import page
from data.settings.settings import ServerSettings
from okey.table import lobby, match
from tests.harness.process.loopback import ROOT
from tests.harness.tables import lobby_of


def _draw_tables():
    for settings in (ServerSettings(game="classic"), ServerSettings(game="101")):
        table = lobby.start(lobby_of(settings, [1]), settings, 0)
        while not table.hand.table.result and table.state.move < 50:
            table_screen(Scene(translator("en"), table.public_view(), settings, ("A", "B", "C", "D"), True))
            move = table.state.game.choose(table.hand.view(table.hand.table.turn), "easy")
            table = match.play(table, [move], 0)


def warm_up():
    SourceFileLoader.get_code = functools.cache(SourceFileLoader.get_code)  # discord.py runs each cog's file anew.
    gzip.compress, page._words = functools.cache(gzip.compress), functools.cache(page._words)
    for module in ("bot.cli.hosting", *(found.name for found in pkgutil.iter_modules(cogs.__path__, "cogs."))):
        importlib.import_module(module)
    for language in LANGUAGES:
        translator(language).all_of(["one", "two"])
        gzip.compress(page._words(language))
    for file in (ROOT / "bot" / "web" / "static").glob("*"):
        gzip.compress(file.read_bytes())
    _draw_tables()
    gc.freeze()
