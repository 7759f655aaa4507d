"""`/yazboz`."""

from bot.chat import pad
from bot.chat.core.controls import add_controls
from bot.chat.pad.profile import pad_line
from bot.chat.pad.writer import PadWriter
from bot.chat.pad.writing import Drafts
from bot.features.parts import Parts
from bot.hall.pad.pads import Pads
from bot.hall.tournament.tournaments import Tournaments
from bot.web.pad.pages import PadPages
from bot.web.server.pages import PageKind


def register(parts: Parts) -> None:
    hall, store = parts.hall, parts.store
    pads = hall.services.add(Pads(store, parts.clock, hall.scheduler))
    hall.services.add(Drafts())
    parts.on_load.append(PadWriter(parts.chat, pads).load)
    pads.followers.append(hall.services[Tournaments].follow_pad)
    hall.on_turned_away.append(pads.redraw_in)
    store.players.on_link.append(pads.stored.pass_on)
    parts.chat.profile_parts.append(pad_line)
    if parts.web:
        parts.web.pages.kinds["pad"] = PageKind(PadPages(pads, store, parts.clock).open, shows_channel=True)
    add_controls(parts.chat, pad)
    parts.check_shows(pad)
    parts.cogs.append("cogs.pad")
    parts.forget_me_keeps("pads", "pad_seats", why="nameless, so that the others' sheets still add up")
