"""The welcome, for `/okey-admin check`."""

from bot.chat.core.samples import SampleData, Screens
from bot.chat.welcome.welcomes import welcome_screen


def samples(data: SampleData) -> Screens:
    yield "welcome", welcome_screen(data.t)
