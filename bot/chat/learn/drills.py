"""The way into the drills, and the rest of what their player could see."""

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.learn import menu
from bot.chat.learn.positions import open_position, position_at
from bot.chat.messages.screen import Screen, lines
from bot.chat.table.public import groups, table
from bot.chat.table.scene import Scene, scene_of
from bot.hall.learn.drills import Drills
from bot.text import words
from okey.learn.position import View

_MOVES_TOLD, _PILE_SHOWN = 4, 30


@control("drill")
async def _first_due(request: Request) -> None:
    check_asker_not_banned(request)
    key = await request.service(Drills).first_due(request.asker)
    await (open_position(request, key) if key else menu.learn(request))


def table_screen(scene: Scene, view: View) -> Screen:
    t, piles = scene.t, view.table.piles
    seen = {t("The pile you take from"): piles[view.seat - 1], t("Your pile"): piles[view.seat]}
    listed = (f"{name}: {words.signs(pile[-_PILE_SHOWN:], view.table.okey) or '–'}" for name, pile in seen.items())
    return Screen(lines(*table.last_moves(scene, _MOVES_TOLD), groups.written(scene), *listed))


@control("drill-table")
async def _table(request: Request, key: str) -> None:
    rack = (await position_at(request, key)).rack
    await request.private(table_screen(scene_of(request.t, rack.public, request.store, False), rack.hand))
