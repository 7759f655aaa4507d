"""Looking at the rack, the piles, the table and a hint. None of it is a move."""

from bot.chat.core.at_rack import at_rack
from bot.chat.core.controls import control
from bot.chat.core.find_table import check_can_attach, check_is_shown, check_permissions, find_table
from bot.chat.core.request import Request, unless_refused
from bot.chat.table.rack.hint import hint_aside
from bot.chat.table.rack.rack import SORTS, Aside
from bot.text.i18n import N_
from bot.text.refusals import REASONS
from okey.errors import Rule

_OFF_TURN = N_("It is not your turn yet.")


@control("rack")
async def rack(request: Request, id: str | None = None) -> None:
    async with at_rack(request, id) as seated:
        await seated.show()


@control("by-myself")
async def _by_myself(request: Request, id: str) -> None:
    """The rack without a hint, which the hand with the coach would otherwise give again."""
    async with at_rack(request, id) as seated:
        await seated.show(Aside())


@control("more")
async def _more(request: Request, id: str) -> None:
    async with at_rack(request, id) as seated:
        await seated.show(Aside(shows_all=True))


@control("tile")
async def _tile(request: Request, id: str, _place: str) -> None:
    """A tap on a tile that could not be discarded when its button was made."""
    async with at_rack(request, id) as seated:
        view = seated.view
        why = REASONS[Rule.DRAW_FIRST] if view.must_draw else None if view.on_turn else _OFF_TURN
        await seated.show(Aside(f"⚠️ {request.t(why)}") if why and not view.table.result else None)


@control("sort")
async def _sort(request: Request, id: str) -> None:
    async with at_rack(request, id) as seated:
        now, sorts = request.preferences.sort, list(SORTS)
        if now == "mine" or request.hall.arrangements.of(seated.table.state, seated.player):
            sorts.insert(1, "mine")
        following = sorts[(sorts.index(now) + 1) % len(sorts)]
        await request.store.players.prefer(seated.player, sort=following)
        seated.table.racks[seated.player].groups = ()
        await seated.show()


@control("pictures")
async def _pictures(request: Request, id: str) -> None:
    async with at_rack(request, id) as seated:
        check_can_attach(request)
        await request.store.players.prefer(seated.player, pictures=not request.preferences.pictures)
        await seated.show(Aside(shows_all=True))


@control("piles")
async def _piles(request: Request, id: str) -> None:
    async with at_rack(request, id) as seated:
        t, view = request.t, seated.view
        piles = [
            (t("The pile you take from"), view.table.piles[view.seat - 1]),
            (t("Your pile"), view.table.piles[view.seat]),
        ]
        said = (
            t("The two piles that you may look through, newest last.")
            if any(pile for _, pile in piles)
            else t("Both piles are empty.")
        )
        await seated.show(Aside(said, piles, shows_all=True))


@control("hint")
async def hint(request: Request, id: str | None = None) -> None:
    async with at_rack(request, id) as seated:
        view, advice = unless_refused(await seated.table.live.hint(seated.player))
        is_fresh = seated.table.state.move == view.public.state.move
        await seated.show(hint_aside(request.t, view, advice) if is_fresh else None)


async def table_again(request: Request) -> None:
    table = await find_table(request)
    check_permissions(request)
    table.writer.bring_down()
    t, is_shown = request.t, await check_is_shown(request, table)
    late = t("Discord is slow just now. The table appears as soon as it lets me post.")
    await request.private(t("The table is now at the bottom of the channel.") if is_shown else late)
