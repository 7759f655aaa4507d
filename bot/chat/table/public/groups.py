"""The groups that lie on the table, in a game that has any: drawn, written, and read aloud."""

from bot.chat.pictures.rows import Laid
from bot.chat.pictures.sprites import look
from bot.chat.table.scene import Scene
from bot.text import words
from okey.tiles import Tile, face_of
from okey.views import LaidGroup


def _by_owner(scene: Scene) -> dict[int, list[LaidGroup]]:
    owners: dict[int, list[LaidGroup]] = {}
    for group in sorted(scene.table.laid, key=lambda group: group.owner):
        owners.setdefault(group.owner, []).append(group)
    return owners


def laid(scene: Scene) -> list[Laid]:
    okey = scene.table.okey
    return [
        Laid([look(tile, okey, faces) for tile, faces in group.tiles], str(group.number), None if at else owner)
        for owner, groups in _by_owner(scene).items()
        for at, group in enumerate(groups)
    ]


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


def aloud(scene: Scene) -> str:
    """Short, since a crowded table must fit the 1,024 characters of alt text."""
    t, okey, said = scene.t, scene.table.okey, []
    for group in scene.table.laid:
        faces = [faces[0] if faces else face_of(tile, okey) for tile, faces in group.tiles]
        wild = [words.face_name(t, face) for face, (_, stands) in zip(faces, group.tiles, strict=True) if stands]
        if len(faces) == 2:
            text = f"2× {words.face_name(t, faces[0])}"
        elif faces[0].number != faces[-1].number:
            text = f"{words.face_name(t, faces[0])}–{faces[-1].number}"
        else:
            text = " ".join(
                words.face_name(t, face) for face, (_, stands) in zip(faces, group.tiles, strict=True) if not stands
            )
        said.append(f"{group.number}: {text}" + "".join(f" ⭐{name}" for name in wild))
    return "; ".join(said)
