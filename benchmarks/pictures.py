"""Drawing a rack's and a table's whole message, PNG included, beside Pillow saving the same picture in RGB."""

import gc
import io
import random

from PIL import Image

from benchmarks.timing import report, timed
from bot.chat.screens.rack import rack_screen
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import Screen
from bot.chat.screens.table import table_screen
from bot.text.i18n import translator
from data.players import Preferences
from data.settings import ServerSettings
from okey.layout import lay_out
from okey.plans import Play
from okey.table import lobby, match
from okey.table.whole import Table
from tests.harness.tables import lobby_of

NAMES = ("Ayşe", "Mehmet", "Elif", "Can")
BEST: dict[int, Play | None] = {}
"""Each position's best play, which the bot searches for in another thread."""


def positions(game: str, count: int) -> list[Table]:
    settings, found = ServerSettings(game=game), []
    while len(found) < count:
        position = lobby.start(lobby_of(settings, [1]), settings, 0)
        while not position.hand.table.result:
            found.append(position)
            move = position.state.game.choose(position.hand.view(position.hand.table.turn), "easy")
            position = match.play(position, [move], 0)
    chosen = random.sample(found, count)
    BEST.update({id(at): at.state.game.search(at.hand.view(at.hand.table.turn)) for at in chosen})
    return chosen


def scene(position: Table) -> Scene:
    return Scene(translator("en"), position.public_view(), ServerSettings(), NAMES, True)


def rack(position: Table) -> Screen:
    view = position.hand.view(position.hand.table.turn)
    layout = lay_out(position.state.game_name, view, "melds")
    return rack_screen(scene(position), view, layout, Preferences(), None, BEST[id(position)])


def table(position: Table) -> Screen:
    return table_screen(scene(position))


def main() -> None:
    for game in ("classic", "101"):
        warm_up, measured = positions(game, 500), positions(game, 1500)
        gc.freeze()  # As the bot does after loading, so that collecting these positions is not timed.
        for draw in (rack, table):
            files = [draw(position).file.content for position in warm_up]
            report(f"{game} {draw.__name__}", timed(draw, measured), f"at most {max(map(len, files)) / 1000:.0f} kB")
            pictures = [Image.open(io.BytesIO(file)).convert("RGB") for file in files[:100]]
            report("  saving it in RGB alone", timed(lambda p: p.save(io.BytesIO(), "PNG", compress_level=1), pictures))


if __name__ == "__main__":
    main()
