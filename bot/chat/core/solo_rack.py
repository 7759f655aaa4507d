"""Answering at a solo table: the computers play at once, and the one message shows the rack or the hand's result."""

from collections.abc import Awaitable, Callable

from bot.chat.core.request import Request
from bot.chat.messages.screen import GOOD, Row, Screen, button, control_id, lines
from bot.chat.table.public.result import result_screen
from bot.chat.table.public.table import heading
from bot.chat.table.rack.hint import hint_aside
from bot.chat.table.rack.rack import Aside
from bot.chat.table.scene import Scene, scene_of
from bot.hall.table.live import LiveTable
from bot.text import words
from bot.text.learn.lessons import KIND_DEAL, LEARN, coached_ending
from bot.text.table.ranking import ranking
from bot.text.table.results import match_headline
from okey.table.refusal import Refusal, Refused, Why

Ending = Callable[[Request, Scene], Awaitable[tuple[str, Row]]]
"""What a closed table's last result says, and the buttons that lead on from it."""


class ChallengeEnding:
    """A service, by which a challenge's deal ends with how the others did."""

    def __init__(self, ending: Ending) -> None:
        self.of = ending


async def show_solo(request: Request, live: LiveTable, aside: Aside | None = None) -> None:
    player, racks = request.asker, request.chat.solo_table(live).racks
    with racks.hold(player):
        await live.skip_to(player)
        if live.feed.public.on_turn is not None:
            if aside is None and live.state.is_coached:
                aside = await _coaching(request, live)
            await racks.show(request, player, aside)
        else:
            racks.let_go(player)
            await show_result(request, live.state.id)


async def _coaching(request: Request, live: LiveTable) -> Aside | None:
    """The hint, unasked. The first turn says that the shuffle was picked."""
    if isinstance(hint := await live.hint(request.asker), Refusal):
        return None
    aside, table = hint_aside(request.t, *hint), hint[0].hand.table
    note = words.small(request.t(KIND_DEAL)) if table.discards < table.seats else None
    return aside._replace(text=lines(note, aside.text), footnote="")


def _coached_ending(scene: Scene) -> tuple[str, Row]:
    t, state = scene.t, scene.state
    onwards = [
        button(t("Play again"), control_id("learn-hand", state.game_name), GOOD),
        button(t(LEARN), control_id("learn")),
    ]
    return f"🎓 {coached_ending(t, state)}", onwards


def _match_ending(scene: Scene) -> tuple[str, Row]:
    t, state = scene.t, scene.state
    assert state.match
    if state.stage == "playing":
        return words.small(heading(scene)), [button(t("Next hand"), scene.id("solo-next", state.hand), GOOD)]
    places = (f"{mark} {scene.name(at)} **{state.match.points[at]}**" for at, mark in ranking(state))
    again = [button(t("Play again"), scene.id("solo-again"), GOOD)]
    return lines(match_headline(t, state, scene.shown_names), " · ".join(places)), again


async def show_result(request: Request, table: int) -> None:
    """Of its latest finished hand."""
    past = await request.store.history.past_hand(request.server, table=table, viewer=request.asker)
    if past is None or past.state.solo is None:
        raise Refused(Why.CLOSED)
    view = past.view((await request.hall.search_pools.now(past.record.replay)).table)

    def scene() -> Scene:
        return scene_of(request.t, view, request.store, request.pictures)

    if past.state.is_challenge:
        text, onwards = await request.service(ChallengeEnding).of(request, scene())
    elif past.state.is_coached:
        text, onwards = _coached_ending(scene())
    else:
        text, onwards = _match_ending(scene())

    def draw() -> Screen:
        result = result_screen(scene(), past)
        return result._replace(text=lines(result.text, text), rows=[*result.rows, onwards])

    await request.replace(draw)
