"""`/learn`, and the ways on from its menu."""

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.page_links import send_link
from bot.chat.core.request import Request
from bot.chat.core.solo_rack import show_solo
from bot.chat.learn.menu_screen import menu_screen
from bot.chat.learn.positions import open_position
from bot.chat.messages.graphical_entry import GraphicalEntry
from bot.hall.access.checks import Visit
from bot.hall.learn.drills import Drills
from bot.hall.learn.lessons import Lessons
from bot.text.learn.lessons import LEARN
from okey.games import GAMES
from okey.solo.tables import private_channel
from okey.table.server_rules import Place


@control("learn")
async def learn(request: Request) -> None:
    check_asker_not_banned(request)
    has_web = GraphicalEntry.LINK in request.entry_ways
    # `/okey forget-me` is offered only in servers.
    may_forget = not request.server and request.player is not None
    known, deck = request.preferences, await request.service(Drills).deck(request.asker)
    await request.replace(menu_screen(request.t, known.lessons, deck, has_web, may_forget, known.attempt.move))


@control("learn-pick")
async def _pick(request: Request, _move: str) -> None:
    picked = request.values[0]
    await (_coached_hand if picked in GAMES else open_position)(request, picked)


@control("learn-hand")
async def _coached_hand(request: Request, game: str) -> None:
    check_asker_not_banned(request)
    player = (await request.enrol()).id
    await show_solo(request, await request.service(Lessons).coached_hand(request.place, player, game))


@control("learn-web")
async def _link(request: Request) -> None:
    check_asker_not_banned(request)
    t, player = request.t, (await request.enrol()).id
    place = Place(request.server, private_channel(player), locale=request.locale)
    request.hall.access.vouch(Visit(player, place, is_alone=True))
    await send_link(
        request, t(LEARN), t("This link shows **your rack**, so keep it to yourself."), place, path="?learn"
    )
