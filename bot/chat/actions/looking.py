"""Looking at the rack, the piles, the table and a hint. None of it is a move."""

from typing import Any

from bot.chat.actions.at_rack import at_rack
from bot.chat.actions.finding import check_can_attach, check_permissions, find_table
from bot.chat.controls import control
from bot.chat.request import Request
from bot.chat.screens.rack import SORTS, Aside
from bot.text.complaint import Complaint
from bot.text.i18n import N_
from okey.game import Advice, Game
from okey.views import SeatView


@control("rack")
async def rack(request: Request, id: str | None = None) -> None:
    async with at_rack(request, id) as sitting:
        await sitting.show()


@control("sort")
async def _sort(request: Request, id: str) -> None:
    async with at_rack(request, id) as sitting:
        sorts = list(SORTS)
        following = sorts[(sorts.index(request.preferences.sort) + 1) % len(sorts)]
        await request.store.players.prefer(sitting.player, sort=following)
        sitting.table.racks[sitting.player].groups = ()
        await sitting.show()


@control("pictures")
async def _pictures(request: Request, id: str) -> None:
    async with at_rack(request, id) as sitting:
        check_can_attach(request)
        await request.store.players.prefer(sitting.player, pictures=not request.preferences.pictures)
        await sitting.show()


@control("piles")
async def _piles(request: Request, id: str) -> None:
    async with at_rack(request, id) as sitting:
        t, view = request.t, sitting.view
        piles = [
            (t("The pile you take from"), view.table.piles[view.seat - 1]),
            (t("Your pile"), view.table.piles[view.seat]),
        ]
        said = (
            t("The two piles that you may look through, newest last.")
            if any(pile for _, pile in piles)
            else t("Both piles are empty.")
        )
        await sitting.show(Aside(said, piles))


def _advice(game: Game[Any], view: SeatView[Any]) -> Advice:
    return game.assess(view, game.choose(view, "hard"))


@control("hint")
async def hint(request: Request, id: str | None = None) -> None:
    async with at_rack(request, id) as sitting:
        t, table, view = request.t, sitting.table, sitting.view
        scene = table.scene(t, request.pictures)
        if not scene.hints and scene.settings.hints == "never":
            raise Complaint(N_("This server has turned hints off. `/okey review` shows advice after a hand."))
        if not scene.hints:
            raise Complaint(N_("Here, hints are only for playing alone. `/okey review` shows advice after a hand."))
        if not view.on_turn:
            raise Complaint(N_("Ask for a hint when it is your turn."))
        advice = await request.bot.chores.think(_advice, table.state.game, view)
        still_good = table.state.move == scene.state.move
        said = Aside(
            f"💡 {scene.wording.advise(t, view, advice)}", [(t("Tiles that help"), advice.useful)] * bool(advice.useful)
        )
        await sitting.show(said if still_good else None)


async def table_again(request: Request) -> None:
    table = await find_table(request)
    check_permissions(request)
    table.board.bring_down()
    await request.private(request.t("The table is now at the bottom of the channel."))
