"""What was left on the racks when a hand of 101 or of banko was scored, and how partners' scores add up."""

from bot.chat.pictures.rows import Laid
from bot.chat.pictures.sprites import look
from bot.chat.table.scene import Scene
from bot.text import words
from okey.classic.hand import ClassicTable
from okey.layout import lay_out
from okey.seats import TableSeat, hand_seats
from okey.table.past import PastHand
from okey.tiles import Tiles, flatten
from okey.yuzbir.table import YuzbirTable

Racks = dict[TableSeat, tuple[Tiles, ...]]


def racks(scene: Scene, past: PastHand) -> Racks:
    """Only in a game where they count: in 101 by colour, and in banko the tiles that are paid for."""
    if isinstance(scene.table, ClassicTable):
        paid = zip(past.summary.dealt, scene.table.scores, strict=False)
        return {at: (score.leftover.loose,) for at, score in paid if score.leftover and score.leftover.loose}
    if not isinstance(scene.table, YuzbirTable) or not scene.table.scores:
        return {}
    hand, dealt = past.record.replay(), past.summary.dealt
    return {
        at: lay_out(scene.state.game_name, hand.view(seat), "colour").groups
        for seat, at in zip(hand_seats(len(dealt)), dealt, strict=True)
        if hand.racks[seat]
    }


def laid(scene: Scene, left: Racks) -> list[Laid]:
    return [
        Laid([look(tile, scene.table.okey) for tile in flatten(groups)], seat=seat) for seat, groups in left.items()
    ]


def aloud(scene: Scene, left: Racks) -> str:
    parts = [
        f"{words.SEAT_MARKS[seat]} {words.names(scene.t, flatten(groups), scene.table.okey)}."
        for seat, groups in left.items()
    ]
    return " ".join([f"{scene.t('Left on the racks')}:", *parts]) if parts else ""


def side_sums(scene: Scene) -> list[str]:
    table, state = scene.table, scene.state
    if not isinstance(table, YuzbirTable) or not table.scores or not table.rules.teams:
        return []
    sentences = []
    for side in (0, 1):
        seats = [seat for seat in hand_seats(table.seats) if state.seat(state.at_table(seat)).side == side]
        parts = " + ".join(f"{scene.who(seat)}{words.NBSP}{table.scores[seat].total}" for seat in seats)
        added = f"{parts} = **{table.points[seats[0]]}**"
        sentences.append(scene.t("Side {side}: {sum}", side="AB"[side], sum=added))
    return sentences
