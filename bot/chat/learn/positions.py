"""Playing a set position by the rack's buttons."""

from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.learn.position_screen import position_screen
from bot.chat.messages.screen import Screen
from bot.chat.table.rack.turn import Focus
from bot.chat.table.rack.yuzbir_controls import MORE
from bot.chat.table.scene import scene_of
from bot.hall.learn.attempts import Attempts, Shown
from bot.text.games import WORDINGS
from bot.text.learn.positions import explain_mistake
from bot.text.refusals import REASONS
from okey.errors import Rule
from okey.moves import Move, Open, parse_move
from okey.plans import Plan
from okey.table.refusal import Refused, Why
from okey.tiles import Tiles, parse_tiles


async def position_at(request: Request, key: str, afresh: bool = False) -> Shown:
    """Someone who has gone on to another position gets this one from its start."""
    check_asker_not_banned(request)
    attempts, player = request.service(Attempts), await request.enrol()
    if afresh or player.preferences.attempt.key != key:
        await attempts.begin(player.id, key)
    if (shown := await attempts.present(player.id)) is None:
        raise Refused(Why.CLOSED)
    return shown


async def _show(request: Request, shown: Shown, note: str = "", focus: Focus | None = None) -> None:
    def draw() -> Screen:
        scene = scene_of(request.t, shown.rack.public, request.store, request.pictures)
        return position_screen(scene, shown, note, focus)

    await request.replace(draw)


@control("position")
async def open_position(request: Request, key: str) -> None:
    await _show(request, await position_at(request, key, afresh=True))


async def _play(request: Request, key: str, number: str, wanted: Move | Plan) -> None:
    t, shown = request.t, await position_at(request, key)
    try:
        mistake = await request.service(Attempts).play(request.asker, wanted, int(number))
    except Refused as refused:
        if refused.refusal.why is not Why.STALE:
            raise
        await _show(request, await position_at(request, key), t(REASONS[Why.STALE]))
        return
    if mistake is None:
        await _show(request, await position_at(request, key))
    else:
        told, shown = shown.position.tells_answer, await position_at(request, key)
        # A drill that has just been missed says so itself, with its answer.
        note = f"⚠️ {explain_mistake(t, shown.position, mistake)}" if told == shown.position.tells_answer else ""
        await _show(request, shown, note, Focus(shown.told_solution))


@control("position-move")
async def _move(request: Request, key: str, number: str, move: str, _twin: str = "") -> None:
    await _play(request, key, number, parse_move(move))


@control("position-plan")
async def _plan(request: Request, key: str, number: str, name: str) -> None:
    await _play(request, key, number, Plan(name))


@control("position-pick")
async def _pick(request: Request, key: str, number: str, _menu: str) -> None:
    if not await _turn_page(request, key):
        await _move(request, key, number, request.values[0])


@control("position-groups")
async def _groups(request: Request, key: str, number: str) -> None:
    if not await _turn_page(request, key):
        await _play(request, key, number, Open(_picked(request)))


def _picked(request: Request) -> tuple[Tiles, ...]:
    return tuple(parse_tiles(value.split("/")[1]) for value in request.values if not value.startswith(MORE))


async def _turn_page(request: Request, key: str) -> bool:
    """Show more of a long menu, if that is what was picked."""
    more = next((value for value in request.values if value.startswith(MORE)), None)
    if more:
        focus = Focus(start=int(more.split("/")[1]), picked=_picked(request))
        await _show(request, await position_at(request, key), request.t("The menu now holds the next choices."), focus)
    return more is not None


@control("position-tile")
async def _tile(request: Request, key: str, _place: str) -> None:
    """A tap on a tile that could not be discarded when its button was made."""
    shown = await position_at(request, key)
    await _show(request, shown, f"⚠️ {request.t(REASONS[Rule.DRAW_FIRST])}" if shown.rack.hand.must_draw else "")


@control("position-hint")
async def _hint(request: Request, key: str, _number: str) -> None:
    shown = await position_at(request, key)
    advice = await request.service(Attempts).advice(request.asker, shown)
    said = WORDINGS[shown.position.game].advise(request.t, shown.rack.hand, advice)
    await _show(request, shown, f"💡 {said}", Focus(advice.move))
