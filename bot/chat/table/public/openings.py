"""How far each player has come in a hand of 101. In a game without openings, all of this is empty."""

from bot.chat.pictures.table import Progress
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.games.penalties import causes
from bot.text.table.turns import opening_text
from okey.seats import HandSeat, TableSeat
from okey.yuzbir.rules import OPENING_PAIRS
from okey.yuzbir.table import YuzbirTable


def _counts(scene: Scene) -> list[str]:
    return [scene.t.plural("{n} tile", "{n} tiles", held) for held in scene.table.held(scene.state.game.rack_size)]


def written(scene: Scene) -> dict[TableSeat, str]:
    table = scene.table
    if not isinstance(table, YuzbirTable):
        return {}
    return {
        seat: f"{opening_text(scene.t, opening)} · {count}" if opening else count
        for seat, opening, count in zip(scene.state.dealt, table.openings, _counts(scene), strict=True)
    }


def drawn(scene: Scene) -> dict[TableSeat, Progress]:
    table, shown = scene.table, {}
    if isinstance(table, YuzbirTable):
        for seat, opening, count in zip(scene.state.dealt, table.openings, _counts(scene), strict=True):
            worth = str(opening.worth) if opening else ""
            shown[seat] = Progress(scene.t("{count} pairs", count=worth) if opening and opening.pairs else worth, count)
    return shown


def to_beat(scene: Scene) -> str | None:
    """Once it has risen, and while anyone has yet to open."""
    table = scene.table
    if not isinstance(table, YuzbirTable) or all(table.openings):
        return None
    points, pairs = table.needed(pairs=False), table.needed(pairs=True)
    if (points, pairs) == (table.rules.opening, OPENING_PAIRS):
        return None
    bold = {"points": f"**{points}**", "pairs": f"**{pairs}**"}
    return "📈 " + scene.t("Opening needs {points}, or {pairs} pairs", **bold)


def _causes(scene: Scene, table: YuzbirTable, seat: int) -> str:
    """Only at a table where there can be more than one."""
    if not (table.rules.feeding_penalty or table.rules.okey_taken_penalty or table.rules.return_penalty):
        return ""
    return f" ({causes(scene.t, table, seat)})"


def penalties(scene: Scene) -> str | None:
    table = scene.table
    if not isinstance(table, YuzbirTable) or not any(table.penalties):
        return None
    owed = [
        f"{scene.who(HandSeat(seat))}{words.NBSP}**{points}**{_causes(scene, table, seat)}"
        for seat, points in enumerate(table.penalties)
        if points
    ]
    return scene.t("Penalties in this hand: {points}", points=", ".join(owed))
