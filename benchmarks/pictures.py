"""Making a rack's and a table's whole message as it leaves for Discord, beside Pillow saving its picture in RGB."""

import gc
import io
from collections.abc import Callable
from functools import partial

from PIL import Image

from benchmarks.timing import report, timed
from bot.chat.messages.screen import Screen
from bot.chat.messages.with_emoji import emoji_from
from bot.chat.table.public.table import table_screen
from bot.chat.table.rack.rack import rack_screen
from bot.chat.table.scene import Scene
from bot.text.i18n import translator
from bot.text.signs import FACE_NAMES, EmojiIds
from data.players import Preferences
from data.settings.settings import ServerSettings
from okey.layout import lay_out
from okey.plans import Play
from okey.table import lobby, match
from okey.table.whole import Table
from okey.tiles import Tiles
from tests.harness.tables import lobby_of

NAMES = ("Ayşe", "Mehmet", "Elif", "Can")
BEST: dict[int, Play | None] = {}
"""Each position's best play, which the bot searches for in another thread."""
GROUPS: dict[int, tuple[Tiles, ...]] = {}
"""By seat: how its rack was last laid out."""


class Uploaded:
    """The tiles' emoji, which players have a few minutes after the bot's first start."""

    def __init__(self) -> None:
        self._ids = {name: 10**18 + at for at, name in enumerate(FACE_NAMES)}

    def use(self) -> EmojiIds:
        return self._ids

    def confirm_reason(self) -> None:
        pass


def positions(game: str, count: int) -> list[Table]:
    """In the order of play, since a screen reuses some of the work for the one before."""
    settings, found = ServerSettings(game=game), []
    while len(found) < count:
        position = lobby.start(lobby_of(settings, [1]), settings, 0)
        while not position.hand.table.result:
            found.append(position)
            move = position.state.game.choose(position.hand.view(position.hand.table.turn), "easy")
            position = match.play(position, [move], 0)
    BEST.update({id(at): at.state.game.search(at.hand.view(at.hand.table.turn)) for at in found[:count]})
    return found[:count]


def scene(position: Table) -> Scene:
    return Scene(translator("en"), position.public_view(), ServerSettings(), NAMES, True)


def rack(position: Table) -> Screen:
    view = position.hand.view(position.hand.table.turn)
    layout = lay_out(position.state.game_name, view, "melds", GROUPS.get(view.seat, ()))
    GROUPS[view.seat] = layout.groups
    return rack_screen(scene(position), view, layout, Preferences(), None, BEST[id(position)])


def table(position: Table) -> Screen:
    return table_screen(scene(position))


def send(draw: Callable[[Table], Screen], position: Table) -> None:
    draw(position).to_edit()


def main() -> None:
    for game in ("classic", "101"):
        warm_up, measured = positions(game, 500), positions(game, 1500)
        gc.freeze()  # As the bot does after loading, so that collecting these positions is not timed.
        for draw in (rack, table):
            files = [file.content for position in warm_up if (file := draw(position).file)]
            largest = f", of at most {max(map(len, files)) / 1000:.0f} kB" if files else ""
            with emoji_from(Uploaded()):
                seconds = timed(partial(send, draw), measured)
            report(f"{game} {draw.__name__}", seconds, f"{len(files) / len(warm_up):.0%} have a picture{largest}")
            if pictures := [Image.open(io.BytesIO(file)).convert("RGB") for file in files[:100]]:
                saving = timed(lambda picture: picture.save(io.BytesIO(), "PNG", compress_level=1), pictures)
                report("  saving it in RGB alone", saving)


if __name__ == "__main__":
    main()
