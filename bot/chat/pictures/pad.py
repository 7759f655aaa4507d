"""A finished score pad, as a sheet of paper."""

from collections.abc import Sequence

from bot.chat.pictures.canvas import BLACK, EDGE, GOLD, GREY, INKS, IVORY, WIDTH, Picture, blank, centre, index, text

_MARGIN, _NUMBERS, _ROW, _HEAD = 16, 70, 44, 60


def paper(
    names: Sequence[str],
    hands: Sequence[tuple[Sequence[str], int | None]],
    totals: Sequence[int],
    winners: Sequence[bool],
) -> Picture:
    """Each hand has its figures by seat, and its winner, whose figure is in red."""
    width, foot = WIDTH - 2 * _MARGIN, _HEAD + _ROW * len(hands)
    sheet, column = blank(foot + _HEAD, IVORY, width), (width - _NUMBERS) // len(names)
    for row, (figures, winner) in enumerate(hands):
        top = _HEAD + _ROW * row
        sheet.paste(index(EDGE), (0, top, width, top + 1))
        centre(sheet, text(str(row + 1), 24, GREY, IVORY), _NUMBERS / 2, top + _ROW / 2 + 1)
        for seat, figure in enumerate(figures):
            ink = INKS[0] if seat == winner else BLACK
            centre(sheet, text(figure, 30, ink, IVORY), _NUMBERS + column * (seat + 0.5), top + _ROW / 2 + 1)
    for seat, name in enumerate(names):
        left, fill = _NUMBERS + column * seat, GOLD if winners[seat] else IVORY
        sheet.paste(index(fill), (left, foot, left + column, foot + _HEAD))
        sheet.paste(index(EDGE), (left, 0, left + 2, sheet.height))
        centre(sheet, text(name, 30, BLACK, IVORY, column - 12), left + column / 2, _HEAD / 2)
        centre(sheet, text(str(totals[seat]), 38, BLACK, fill, column - 12), left + column / 2, foot + _HEAD / 2 + 2)
    for top in (_HEAD - 2, foot):
        sheet.paste(index(BLACK), (0, top, width, top + 3))
    picture = blank(sheet.height + 2 * _MARGIN)
    picture.paste(sheet, (_MARGIN, _MARGIN))
    return picture
