"""What is offered to someone who finds no seat, and how they are told once they have one."""

from collections.abc import Sequence

from bot.chat.messages.screen import PLAIN, PRIMARY, Component, Screen, button, lines
from bot.chat.table.public.fixture import ready_button
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table import seats
from okey.table.newcomers import Way, ways_in

_ACTIONS: dict[Way, str] = {"sit": "join", "back": "join", "computer": "takeover", "line": "line", "ask": "ask"}


def offer_screen(scene: Scene, player: int, why: str, has_threads: bool) -> Screen:
    """A button a row, since each is a phrase."""
    t, state = scene.t, scene.state
    ways, waiting = ways_in(state, player), seats.own_wait(t, state, player)
    offers = [(seats.BESIDE, "thread")] * has_threads + [(seats.WAYS[way], _ACTIONS[way]) for way in ways]
    rows = [
        [button(t(label), scene.id(action), PLAIN if at or waiting else PRIMARY)]
        for at, (label, action) in enumerate(offers)
    ]
    if waiting:
        rows.append([button(t("Stop waiting"), scene.id("unwait"))])
    return Screen(lines(waiting or why, words.small(seats.takeover_terms(t)) if "computer" in ways else None), rows)


def summons_screen(scene: Scene, people: Sequence[tuple[int, int]]) -> Screen | None:
    """Each of `people` is a player with their Discord id."""
    t, state = scene.t, scene.state
    seated = " ".join(f"<@{user}>" for player, user in people if player in state.people)
    if state.fixture and seated and state.stage != "closed":
        text = t("{mentions}: this is your table. Press **Ready**.", mentions=seated)
        return Screen(text, [[ready_button(scene)]], notifies=True)
    invited = " ".join(
        f"<@{user}>" for player, user in people if player in state.invited and player not in state.people
    )
    text = lines(
        t("{mentions}: you have a seat at this table now.", mentions=seated) if seated else None,
        t("{mentions}: the host invites you to this table.", mentions=invited) if invited else None,
    )
    buttons = [button(t("Join"), scene.id("join"), PRIMARY)] * bool(invited)
    return Screen(text, [buttons], notifies=True) if text and state.stage != "closed" else None


def options_button(scene: Scene) -> Component:
    return button(scene.t("Options…"), scene.id("terms"))
