"""Line charts."""

from collections.abc import Sequence

from PIL import ImageDraw

from bot.chat.pictures import sprites
from bot.chat.pictures.canvas import (
    CORAL,
    DEEP,
    FELT,
    GOLD,
    MINT,
    PALE,
    SKY,
    WIDTH,
    Picture,
    blank,
    centre,
    index,
    text,
)

_HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 340, 90, WIDTH - 70, 30, 280
_INKS = (GOLD, SKY, CORAL, MINT)


def chart(series: Sequence[Sequence[int]], ends: tuple[str, str], seats: Sequence[int] = ()) -> Picture:
    """Values at even steps. With `seats`, each line ends in its seat's badge, so colour alone tells nothing."""
    picture = blank(_HEIGHT, DEEP)
    pen = ImageDraw.Draw(picture)
    low, high = min(0, *map(min, series)), max(1, *map(max, series))
    step = next(step for power in range(12) for unit in (1, 2, 5) if (step := unit * 10**power) * 5 >= high - low)
    low, high = low // step * step, -(-high // step) * step

    def y_of(value: int) -> float:
        return float(_BOTTOM - (value - low) * (_BOTTOM - _TOP) / (high - low))

    for value in range(low, high + 1, step):
        pen.line((_LEFT, y_of(value), _RIGHT, y_of(value)), index(FELT if value else PALE), 2)
        mark = text(str(value), 24, PALE, DEEP, _LEFT - 16)
        centre(picture, mark, _LEFT - 10 - mark.width / 2, y_of(value))
    for words, x, side in ((ends[0], _LEFT, 1), (ends[1], _RIGHT, -1)):
        mark = text(words, 24, PALE, DEEP)
        centre(picture, mark, x + side * mark.width / 2, _HEIGHT - 20)

    finishes = []
    for number, values in enumerate(series):
        apart = 6 * (number - (len(series) - 1) / 2)  # So that equal lines lie side by side.
        points = [
            (_LEFT + (_RIGHT - _LEFT) * at / max(1, len(values) - 1), y_of(v) + apart) for at, v in enumerate(values)
        ]
        pen.line(points, index(_INKS[number]), 5, "curve")
        finishes.append((points[-1][1], number))
    floor = _HEIGHT + 12.0
    for y, number in sorted(finishes, reverse=True) if seats else ():
        floor = min(y, floor - 32)
        centre(picture, sprites.badge(seats[number], DEEP, _INKS[number], 32), _RIGHT + 26, max(16, floor))
    return picture
