"""The admins' panel, and each kind of menu in it, for `/okey-admin check`."""

from bot.chat.core.samples import LONG_ID, SampleData, Screens
from bot.chat.settings.options_screen import option_screen, panel_screen
from bot.text.options import OPTIONS
from data.settings.settings import MOST_CHANNELS
from okey.games import GAMES


def samples(data: SampleData) -> Screens:
    channels = tuple(range(LONG_ID, LONG_ID + MOST_CHANNELS))
    settings = data.settings.with_option("channels", channels).with_option("league_channels", channels)
    for game in GAMES:
        yield f"panel of {game}", panel_screen(data.t, settings, set(), "", game)
    for name in ("channels", "daily_channel", "champion_role", "league_presets"):
        yield f"option {name}", option_screen(data.t, settings, set(), "", OPTIONS[name])
