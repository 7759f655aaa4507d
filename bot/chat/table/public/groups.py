"""The groups that lie on the table, in a game that has any: drawn, written, and read aloud."""

from collections.abc import Sequence
from functools import cache, lru_cache

from bot.chat.pictures.canvas import blank, to_band
from bot.chat.pictures.png import Band
from bot.chat.pictures.rows import ABOVE, BELOW, Laid, rows
from bot.chat.pictures.sprites import look
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.i18n import Translator
from okey.tiles import Tile, Tiles, face_of
from okey.views import LaidGroup


def _by_owner(scene: Scene) -> dict[int, list[LaidGroup]]:
    owners: dict[int, list[LaidGroup]] = {}
    for group in sorted(scene.table.laid, key=lambda group: group.owner):
        owners.setdefault(group.owner, []).append(group)
    return owners


def _owned(groups: Sequence[LaidGroup], okey: Tile) -> list[Laid]:
    return [
        Laid([look(tile, okey, faces) for tile, faces in group.tiles], str(group.number), None if at else group.owner)
        for at, group in enumerate(groups)
    ]


def laid(scene: Scene) -> list[Laid]:
    return [group for groups in _by_owner(scene).values() for group in _owned(groups, scene.table.okey)]


@lru_cache(maxsize=2048)
def _band(groups: tuple[LaidGroup, ...], okey: Tile) -> Band:
    picture = rows(_owned(groups, okey))
    return to_band(picture.crop((0, ABOVE, picture.width, picture.height - BELOW)))


@cache
def _felt(height: int) -> Band:
    return to_band(blank(height))


def bands(scene: Scene) -> list[Band]:
    """The picture that `rows` makes of `laid`. A turn seldom changes the groups of more than one owner."""
    owned = [_band(tuple(groups), scene.table.okey) for groups in _by_owner(scene).values()]
    return [_felt(ABOVE), *owned, _felt(BELOW)] if owned else []


@lru_cache(maxsize=4096)
def signs(group: LaidGroup, okey: Tile) -> str:
    return "".join(
        f"{words.STAR}({'/'.join(map(words.face_sign, faces))})" if faces else words.sign(tile, okey)
        for tile, faces in group.tiles
    )


def written(scene: Scene) -> str:
    return "\n".join(
        words.SEAT_MARKS[owner] + "".join(f" `{group.number}` {signs(group, scene.table.okey)}" for group in groups)
        for owner, groups in _by_owner(scene).items()
    )


@lru_cache(maxsize=4096)
def _aloud(t: Translator, tiles: tuple[tuple[Tile, Tiles], ...], okey: Tile) -> str:
    faces = [faces[0] if faces else face_of(tile, okey) for tile, faces in tiles]
    wild = [words.face_name(t, face) for face, (_, stands) in zip(faces, tiles, strict=True) if stands]
    if len(faces) == 2:
        text = f"2× {words.face_name(t, faces[0])}"
    elif faces[0].number != faces[-1].number:
        text = f"{words.face_name(t, faces[0])}–{faces[-1].number}"
    else:
        text = " ".join(words.face_name(t, face) for face, (_, stands) in zip(faces, tiles, strict=True) if not stands)
    return text + "".join(f" ⭐{name}" for name in wild)


def aloud(scene: Scene) -> str:
    """Short, since a crowded table must fit the 1,024 characters of alt text."""
    t, okey = scene.t, scene.table.okey
    return "; ".join(f"{group.number}: {_aloud(t, group.tiles, okey)}" for group in scene.table.laid)
