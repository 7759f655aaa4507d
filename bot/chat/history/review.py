"""A finished hand: its review, and its record."""

from bot.chat.core.controls import control
from bot.chat.core.find_table import check_can_attach
from bot.chat.core.request import Request
from bot.chat.history.review_screen import overview_screen, step_screen
from bot.chat.messages.screen import Attachment, Screen, button, control_id, lines
from bot.chat.table.scene import Scene, scene_of
from bot.hall.history.reviews import States
from bot.hall.luck.cards import LuckCards
from bot.text import words
from bot.text.i18n import N_
from bot.text.names import seat_names
from bot.text.user_error import UserError
from okey.table.past import PastHand


async def _find(request: Request, table: int | str | None, number: int | str | None) -> PastHand:
    past = await request.store.history.past_hand(
        request.server,
        channel=request.channel,
        table=int(table) if table else None,
        number=int(number) if number else None,
        viewer=request.asker,
    )
    if past is None:
        raise UserError(N_("There is no such finished hand here. A hand stays secret until it is over."))
    return past


def _scene(request: Request, past: PastHand, states: States) -> Scene:
    return scene_of(request.t, past.view(states[-1].table), request.store, request.pictures)


@control("review")
async def review(request: Request, table: int | str | None = None, number: int | str | None = None) -> None:
    past, reviews = await _find(request, table, number or next(iter(request.values), None)), request.hall.reviews
    states, story = await reviews.states(past), await reviews.story(past)
    slips = await reviews.slips(past, request.asker)
    card = await request.service(LuckCards).card(past.state, request.asker)

    def draw() -> Screen:
        screen = overview_screen(_scene(request, past, states), states, story, slips, card)
        if not (past.state.solo and request.asker in past.state.people):
            return screen
        # The review has taken the place of a solo match's only message.
        onwards = button(request.t("Carry on"), control_id("solo-show", past.state.id))
        return screen._replace(rows=[*screen.rows, [onwards]])

    await request.replace(draw)


@control("step")
async def _step(request: Request, table: str, number: str, step: str, _button: str) -> None:
    past = await _find(request, table, number)
    states = await request.hall.reviews.states(past)
    await request.replace(lambda: step_screen(_scene(request, past, states), states, int(step)))


@control("record")
async def record(request: Request, table: int | str | None = None, number: int | str | None = None) -> None:
    past = await _find(request, table, number)
    check_can_attach(request)
    t, name = request.t, f"okey-{past.state.id}-{past.number}.json"
    names = seat_names(t, request.store.players, past.seated)
    named = past.record.with_players(tuple(names[seat] for seat in past.summary.dealt))
    text = lines(
        t("The record of match {match}, hand {hand}. To check the deal, run:", match=past.state.id, hand=past.number),
        f"```okey replay {name} --commitment {past.state.commitment}```",
        words.small(t("Compare that commitment, and the cuts, with those shown in the channel when the match began.")),
    )
    await request.private(Screen(text, file=Attachment(name, named.to_json().encode())))
