"""The lessons. Each is one turn against one computer, reached by legal moves from a deal that a box of tiles allows."""

from dataclasses import dataclass

from okey.games import GAMES
from okey.hand import Setup
from okey.layout import Sort
from okey.learn.judging import classic_moves, judge_move, yuzbir_moves
from okey.learn.position import Mistake, Position, View
from okey.moves import Move, parse_move
from okey.seats import HandSeat
from okey.tiles import FULL_SET, parse_tile, parse_tiles, without

KIND = "lesson"
_LEARNER, _COMPUTER = HandSeat(0), HandSeat(1)
_INDICATOR = parse_tile("R4")
"""So the okey is R5 throughout."""


@dataclass(frozen=True, kw_only=True)
class Lesson(Position):
    name: str

    def judge(self, view: View, move: Move) -> Mistake | None:
        return judge_move(self.game, view, move, self.sort)

    def solution(self, view: View) -> Move:
        moves = classic_moves(view) if self.game == "classic" else yuzbir_moves(view)
        return next(move for move in moves if self.judge(view, move) is None)


def _lesson(
    game: str,
    name: str,
    rack: str,
    theirs: str = "",
    stock: str = "",
    before: str = "",
    sort: Sort = "melds",
    is_guided: bool = False,
) -> Lesson:
    """The computer's rack and the stock begin as given, and are filled up from the box. `before` has been played."""
    rules, size = GAMES[game].rules(), GAMES[game].rack_size
    own, other, top = (parse_tiles(tiles.replace("|", " ")) for tiles in (rack, theirs, stock))
    rest = without(FULL_SET, _INDICATOR, *own, *other, *top)
    lacking = 2 * size + 1 - len(own) - len(other)
    starter = _LEARNER if len(own) > size else _COMPUTER
    hand = GAMES[game].begin(rules, Setup(starter, _INDICATOR, (own, other + rest[:lacking]), top + rest[lacking:]))
    for move in filter(None, before.split(",")):
        hand = hand.apply(parse_move(move))
    start, key = hand.view(_LEARNER), f"{KIND}-{name}"
    return Lesson(key=key, name=name, game=game, start=start, drawn=hand.stock[0], sort=sort, is_guided=is_guided)


def _classic(
    name: str, rack: str, offered: str = "", drawn: str = "", sort: Sort = "melds", is_guided: bool = False
) -> Lesson:
    return _lesson("classic", name, rack, offered, drawn, offered and f"discard {offered}", sort, is_guided)


_OPENING = "R7 R8 R9 | Y10 K10 B10 | Y11 Y12 Y13 | K6 Y6 B6"
_THEIR_OPENING = "B9 B10 B11 | K11 K12 K13 | R12 Y12 B12"
_SPARE = "R1 Y2 B3 K4 Y5 K7 Y9 R13"


def _opened(
    name: str,
    rack: str,
    drawn: str = "",
    offered: str = "Y7",
    opening: str = _OPENING,
    theirs: str = _THEIR_OPENING,
    is_guided: bool = False,
) -> Lesson:
    """Both have opened, and it is the learner's second turn."""
    before = f"open {opening}, discard Y8, draw, open {theirs}, discard {offered}{drawn and ', draw'}"
    return _lesson(
        "101", name, f"{opening} {rack} Y8", f"{theirs} {offered}", f"K1 {drawn}", before, "melds", is_guided
    )


_ALL = (
    _classic("run", "R1 R2 R3 | Y7 Y8 Y9 Y10 | B4 B5 B6 | K9 K10 K11 | R12 K2", is_guided=True),
    _classic("set", "R2 Y2 B2 | R7 Y7 B7 K7 | Y11 B11 K11 | R9 Y9 | K4 B13", "Y4", "K9", is_guided=True),
    _classic("wrap", "B12 B13 B1 | R7 R8 R9 | Y4 B4 K4 | Y9 Y10 Y11 | K7 K8 | B2"),
    _classic("okey", "R1 R2 R3 | Y11 B11 K11 | B3 B4 B5 | K6 K8 | Y2 R9 B13", "Y7", "R5"),
    _classic("joker", "R4 J R6 | Y1 Y2 Y3 | R11 Y11 K11 | K7 K8 K9 | B6 B8 | J"),
    _classic("taking", "R10 R11 R12 | Y3 B3 K3 | K7 K8 K9 | B5 B6 | Y8 R1 K13", "B7"),
    _classic("declaring", "R1 R2 R3 | Y6 Y7 Y8 Y9 | R12 B12 K12 K4 | B8 B9 | Y12", "K1", "B10"),
    _classic("pairs", "R2 R2 | Y4 Y4 | B7 B7 | K9 K9 | R11 R11 | Y13 Y13 | B1 K5", "B1", sort="pairs"),
    _lesson("101", "opening", f"{_OPENING} {_SPARE} K11 B8", is_guided=True),
    _opened("adding", f"{_SPARE} K11", "B8", is_guided=True),
    _opened("swapping", f"{_SPARE} K11", "B10", theirs=_THEIR_OPENING.replace("B10", "R5")),
    _opened("using", f"{_SPARE} K3", offered="K5"),
    _lesson(
        "101",
        "penalties",
        "R5 B8 K10 | R1 R2 R3 | Y7 K7 B7 | Y3 B2 K4 R13 K8 B5 Y1 Y5 Y9 K2 R9 B13",
        f"{_THEIR_OPENING} Y8",
        "B12",
        f"open {_THEIR_OPENING}, discard Y8, draw",
    ),
    _opened("finishing", "K2 K3 K4 B8", "Y4", opening=f"{_OPENING} | B1 B2 B3 B4 B5"),
)
LESSONS = {lesson.key: lesson for lesson in _ALL}


def lessons_of(game: str) -> list[Lesson]:
    return [lesson for lesson in _ALL if lesson.game == game]


def lesson_after(lesson: Lesson) -> Lesson | None:
    """None after a game's last, which the hand with the coach follows."""
    lessons = lessons_of(lesson.game)
    return dict(zip((each.key for each in lessons), lessons[1:], strict=False)).get(lesson.key)
