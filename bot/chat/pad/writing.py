"""Entering, correcting and undoing a hand."""

from bot.chat.core.controls import control
from bot.chat.core.request import Request
from bot.chat.messages.screen import control_id, form_answers, lines
from bot.chat.pad.find import asker_of, find_open_pad, find_pad
from bot.chat.pad.forms import Answers, HandForm
from bot.chat.pad.screens import hand_screen, hand_text, retry_screen
from bot.hall.pad.pads import Pads
from bot.text.i18n import N_
from bot.text.pad import words as text
from bot.text.refusals import explain
from bot.text.user_error import UserError
from okey.pad.state import MOST_HANDS, Pad
from okey.pad.steps import index_of
from okey.table.refusal import Refused, Why

_DRAFTS_KEPT = 1000


class Drafts:
    """What each person last typed in vain, so that the form opens with it again."""

    def __init__(self) -> None:
        self._by_player: dict[int, Answers] = {}

    def keep(self, player: int, answers: Answers) -> None:
        self._by_player.pop(player, None)
        self._by_player[player] = answers
        if len(self._by_player) > _DRAFTS_KEPT:
            del self._by_player[next(iter(self._by_player))]

    def of(self, player: int) -> Answers:
        return self._by_player.get(player, {})


def _form(request: Request, pad: Pad, number: str, stamp: str, winner: str) -> HandForm:
    names = text.names_on(request.t, request.store.players, pad)
    at = index_of(pad, int(stamp)) + 1 if int(stamp) else min(int(number), len(pad.hands) + 1)
    return HandForm(request.t, pad, names, at, int(stamp), int(winner) if winner else None)


def _check_hand(pad: Pad, number: int) -> None:
    if not 1 <= number <= len(pad.hands):
        raise UserError(N_("This pad has no hand {number}."), number=max(1, number))


async def hand(request: Request, number: int | None) -> None:
    pad = await find_open_pad(request, None)
    if number and number != len(pad.hands) + 1:
        _check_hand(pad, number)
    elif len(pad.hands) >= MOST_HANDS:
        raise Refused(Why.PAD_IS_FULL, most=MOST_HANDS)
    elif not pad.takes_a_hand():
        raise Refused(Why.PAD_PLAYER_IS_OUT, number=len(pad.hands) + 1)
    await request.private(hand_screen(request.t, pad, request.store.players, number or len(pad.hands) + 1))


async def ask_to_undo(request: Request, number: int | None) -> None:
    """It asks first, or two people who mean one hand would undo two."""
    pad = await find_open_pad(request, None)
    _check_hand(pad, number := number or len(pad.hands))
    await request.private(hand_screen(request.t, pad, request.store.players, number, may_correct=False))


@control("pad-hand")
async def _pick_hand(request: Request, id: str) -> None:
    pad = await find_open_pad(request, id)
    await request.private(hand_screen(request.t, pad, request.store.players, index_of(pad, int(request.values[0])) + 1))


@control("pad-undo")
async def _undo(request: Request, id: str, stamp: str) -> None:
    before, _ = await request.service(Pads).undo(await asker_of(request), int(id), int(stamp))
    undone = hand_text(request.t, before, request.store.players, index_of(before, int(stamp)) + 1)
    await request.replace(lines(request.t("This hand is undone."), undone))


@control("pad-won")
async def _ask(request: Request, id: str, number: str, stamp: str, winner: str, again: str = "") -> None:
    pad = await find_open_pad(request, id)
    form, answers = _form(request, pad, number, stamp, winner), {}
    if again:
        answers = request.service(Drafts).of(request.asker)
    elif int(stamp):
        answers = form.answers_of(pad.hands[index_of(pad, int(stamp))].entry)
    await request.ask(form.modal(answers))


@control("pad-told")
async def _told(request: Request, id: str, number: str, stamp: str, winner: str) -> None:
    t, pad, players = request.t, await find_pad(request, id), request.store.players
    answers = {field: "".join(values) for field, values in form_answers(request.interaction.data).items()}
    form, label = _form(request, pad, number, stamp, winner), t("Try again")
    try:
        entry = form.read(answers)
        before, after = await request.service(Pads).write(
            await asker_of(request), pad.id, int(number), int(stamp), entry
        )
    except UserError as error:
        problem = error.text(t)
    except Refused as refused:
        if refused.refusal.why in (Why.PAD_IS_FINISHED, Why.PAD_HAS_CHANGED, Why.PAD_IS_FULL):
            raise
        problem = explain(t, refused.refusal)
        if refused.refusal.why is Why.PAD_HAND_DIFFERS:
            pad = await find_pad(request, id)
            problem = lines(problem, hand_text(t, pad, players, min(int(number), len(pad.hands))))
            number = str(len(pad.hands) + 1)
            label = t(text.ENTER_AS, number=number)
    else:
        if not int(stamp) and len(after.hands) == len(before.hands):
            await request.replace(t(text.ENTERED_ONCE))
        elif request.from_private_message:
            at = index_of(before, int(stamp)) + 1 if int(stamp) else len(after.hands)
            await request.replace(f"✅ {hand_text(t, after, players, at)}")
        return
    request.service(Drafts).keep(request.asker, answers)
    await request.replace(retry_screen(problem, label, control_id("pad-won", id, number, stamp, winner, "again")))
