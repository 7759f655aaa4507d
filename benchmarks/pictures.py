"""Drawing a rack's and a table's whole message, PNG included, beside Pillow saving the same picture in RGB."""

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
from okey.table import lobby, match
from okey.table.state import Snapshot

NAMES = ("Ayşe", "Mehmet", "Elif", "Can")


def positions(game: str, count: int) -> list[Snapshot]:
    settings, found = ServerSettings(game=game), []
    while len(found) < count:
        snapshot = lobby.start(lobby.join(lobby.new(1, 1, None, "en", settings, 0), 1), settings, 0)
        while not snapshot.hand.table.result:
            found.append(snapshot)
            move = snapshot.state.game.choose(snapshot.hand.view(snapshot.hand.table.turn), "easy")
            snapshot = match.play(snapshot, [move], 0)
    return random.sample(found, count)


def scene(snapshot: Snapshot) -> Scene:
    return Scene(translator("en"), snapshot.state, ServerSettings(), NAMES, True, 0, snapshot.hand.table, (2, 5))


def rack(snapshot: Snapshot) -> Screen:
    view = snapshot.hand.view(snapshot.hand.table.turn)
    return rack_screen(scene(snapshot), view, lay_out(snapshot.state.game_name, view, "melds"), Preferences(), None)


def table(snapshot: Snapshot) -> Screen:
    return table_screen(scene(snapshot))


def main() -> None:
    for game in ("classic", "101"):
        warm_up, snapshots = positions(game, 500), positions(game, 1500)
        for draw in (rack, table):
            files = [draw(snapshot).file.content for snapshot in warm_up]
            report(f"{game} {draw.__name__}", timed(draw, snapshots), f"at most {max(map(len, files)) / 1000:.0f} kB")
            pictures = [Image.open(io.BytesIO(file)).convert("RGB") for file in files[:100]]
            report("  saving it in RGB alone", timed(lambda p: p.save(io.BytesIO(), "PNG", compress_level=1), pictures))


if __name__ == "__main__":
    main()
