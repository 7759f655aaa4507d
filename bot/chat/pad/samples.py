"""The screens of a score pad, for `/okey-admin check`."""

from dataclasses import replace

from bot.chat.core.samples import LONG_ID, PEOPLE, SampleData, Screens
from bot.chat.messages.screen import control_id
from bot.chat.pad.screens import finish_screen, hand_screen, pad_screen, retry_screen
from okey.pad.entry import MOST_POINTS, Figures, PadEntry
from okey.pad.state import MOST_HANDS, Pad, Written
from okey.table.server_rules import Place


def samples(data: SampleData) -> Screens:
    t, players = data.t, data.players
    entry = PadEntry(winner=0, figures=(Figures(), *[Figures(typed=MOST_POINTS)] * 3))
    pad = Pad(
        place=Place(LONG_ID, LONG_ID),
        game_name="101",
        options={"teams": True},
        people=PEOPLE[:4],
        began_at=data.now,
        changed_at=data.now,
        hands=tuple(Written(entry=entry, stamp=stamp, by=(), at=data.now) for stamp in range(1, MOST_HANDS)),
    )
    yield "score pad", pad_screen(t, pad, players, data.settings, True, True)
    yield "score pad, handed in", pad_screen(t, replace(pad, stage="waiting"), players, data.settings, True, True)
    yield "score pad's hand", hand_screen(t, pad, players, 1)
    yield "score pad's end", finish_screen(t, pad)
    yield "score pad's refusal", retry_screen(t("Score pad"), t("Try again"), control_id("pad-won", 0, 1, 0, 0))
