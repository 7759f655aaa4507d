"""A finished hand: its review, and its record."""

from typing import Any

from bot.chat.actions.finding import check_can_attach
from bot.chat.controls import control
from bot.chat.request import Request
from bot.chat.screens.review import overview_screen, step_screen
from bot.chat.screens.scene import Scene, past_scene
from bot.chat.screens.screen import Attachment, Screen, lines
from bot.text import words
from bot.text.complaint import Complaint
from bot.text.i18n import N_
from data.tables import PastHand
from okey.hand import Hand
from okey.review import Slip, costliest_choices, distances

States = list[Hand[Any]]


async def _find(request: Request, table: int | str | None, number: int | str | None) -> tuple[PastHand, Scene, States]:
    store = request.store
    past = await store.tables.past_hand(
        request.server,
        channel=request.channel,
        table=int(table) if table else None,
        number=int(number) if number else None,
    )
    if past is None:
        raise Complaint(N_("There is no such finished hand here. A hand stays secret until it is over."))
    settings = store.servers.settings(request.server)
    return past, *past_scene(request.t, past, store.players, settings, request.pictures)


async def _slips(request: Request, past: PastHand, states: States) -> list[Slip] | None:
    """None for someone who was not dealt into the hand."""
    if request.player is None or request.player.id not in past.summary.counted:
        return None
    seat = past.summary.counted.index(request.player.id)
    return await request.bot.chores.think(costliest_choices, past.state.game, states, seat)


@control("review")
async def review(request: Request, table: int | str | None = None, number: int | str | None = None) -> None:
    past, scene, states = await _find(request, table, number or next(iter(request.values), None))
    story = await request.bot.chores.think(distances, past.state.game, states)
    await request.replace(overview_screen(scene, states, story, await _slips(request, past, states)))


@control("step")
async def _step(request: Request, table: str, number: str, step: str, _button: str) -> None:
    _, scene, states = await _find(request, table, number)
    await request.replace(step_screen(scene, states, int(step)))


@control("record")
async def record(request: Request, table: int | str | None = None, number: int | str | None = None) -> None:
    past, scene, _ = await _find(request, table, number)
    check_can_attach(request)
    t, name = request.t, f"okey-{past.state.id}-{past.number}.json"
    named = past.record.model_copy(update={"players": tuple(scene.names[seat] for seat in past.summary.dealt)})
    text = lines(
        t("The record of match {match}, hand {hand}. To check the deal, run:", match=past.state.id, hand=past.number),
        f"```okey replay {name} --commitment {past.state.commitment}```",
        words.small(t("Compare that commitment, and the cuts, with those shown in the channel when the match began.")),
    )
    await request.private(Screen(text, file=Attachment(name, named.to_json().encode())))
