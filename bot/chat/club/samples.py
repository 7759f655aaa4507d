"""The link to the club's pages, for `/okey-admin check`."""

from bot.chat.club.link import link_screen
from bot.chat.core.samples import LONG_ID, SampleData, Screens


def samples(data: SampleData) -> Screens:
    yield "link to the club", link_screen(data.t, f"https://example.com/club/{LONG_ID}/#{'x' * 43}")
