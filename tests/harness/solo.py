"""Playing at a solo table in chat, by its buttons alone."""

import re

from okey.games import GAMES
from tests.harness.world import controls


def table_of(world, message):
    """The solo table whose rack a message shows, or None if it shows a result."""
    ids = [found[1] for c in controls(message) if (found := re.match(r"(?:sort|sure):(\d+)", c.get("custom_id", "")))]
    return next((live for live in world.bot.hall.solo if ids and live.state.id == int(ids[0])), None)


def ids_of(message):
    return [control.get("custom_id", "") for control in controls(message) if not control.get("disabled")]


def _next_press(message):
    """As a hasty player: finish if you can, never take, and discard the last tile."""
    ids = ids_of(message)
    for wanted in (r"^sure:", r"^plan:.*:(declare|finish)", r"^move:.*:draw$", r"^move:.*:pass$", r"^plan:.*:open"):
        if found := [id for id in ids if re.search(wanted, id)]:
            return found[0]
    return [id for id in ids if ":discard " in id][-1]


async def press_on(world, person, message, presses=400):
    """Until the hand's result is shown, or for so many presses. Returns the last message."""
    for _ in range(presses):
        if table_of(world, message) is None:
            break
        message = await world.click(person, message, id=_next_press(message))
    return message


async def play_out(world, person, message, level="easy"):
    """Faster than by buttons: through the hall, as a level would play. Returns the result's message."""
    live = table_of(world, message)
    (player,) = live.state.people
    while live.now.on_turn is not None:
        move = live.state.game.choose(live.feed.glance(player).hand, level)
        await live.play(player, [move], live.state.move, sure=True)
        await live.skip_to(player)
    await world.env.settle()
    (shown,) = [one for one in world.private(person) if one.id == message.id]
    return await world.click(person, shown, "Result")


def quick_computers(monkeypatch):
    """Every level plays as `easy`, for tests that need hundreds of hands and care nothing for their strength."""

    def as_easy(choose):
        return lambda self, view, level: choose(self, view, "easy")

    for game in map(type, GAMES.values()):
        monkeypatch.setattr(game, "choose", as_easy(game.choose))
