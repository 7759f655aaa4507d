"""A finished hand, with every rack shown."""

from collections.abc import Sequence
from typing import Any

from bot.chat.history.luck_card import card_part
from bot.chat.messages.screen import PRIMARY, Attachment, Component, Screen, button, lines
from bot.chat.pictures.canvas import to_png
from bot.chat.pictures.chart import chart
from bot.chat.pictures.rows import Laid, rows
from bot.chat.pictures.sprites import look
from bot.chat.table.public import groups as table_groups
from bot.chat.table.public import table
from bot.chat.table.scene import Scene
from bot.hall.luck.cards import Card
from bot.text import words
from bot.text.table.review import lesson, step_title
from bot.text.table.story import tell_since
from okey.hand import Hand
from okey.layout import lay_out
from okey.review import Slip, end_of_turn, own_turn, turn_ends
from okey.seats import HandSeat
from okey.views import TableView

_TOLD = 8


def _step_button(scene: Scene, label: str, step: int, name: str, **look: Any) -> Component:
    return button(label, scene.id("step", scene.state.hand, step, name), **look)


def _latest(distances: list[int], most: int = 16) -> str:
    return "… " * (len(distances) > most) + " ".join(map(str, distances[-most:]))


def overview_screen(
    scene: Scene, states: Sequence[Hand[TableView]], story: list[list[int]], slips: list[Slip] | None, card: Card | None
) -> Screen:
    t, dealt = scene.t, scene.state.dealt
    parts = [t("### Review of hand {number}", number=scene.state.hand)]
    luck, luck_buttons = card_part(t, card) if card else ("", [])
    if slips:
        parts += [
            t("Your costliest choices, judged only on what you could see:"),
            *(lines(*lesson(t, scene.wording, states, slip)) for slip in slips),
        ]
    elif slips is not None:
        parts.append(t("The coach found no costly choice in your play."))
    parts.append(luck)
    parts.append(t("How many tiles each player was from finishing, turn by turn:"))
    every_round = [_latest([*line[:-1][:: len(dealt)], line[-1]]) for line in story]
    if scene.pictures:
        parts.append(words.small(" · ".join(f"{words.SEAT_MARKS[seat]} {scene.name(seat)}" for seat in dealt)))
        alt = "; ".join(f"{scene.names[seat]}: {line}" for seat, line in zip(dealt, every_round, strict=True))
        picture = Attachment("story.png", to_png(chart(story, ("1", str(own_turn(states[-2].table))), dealt)), alt)
    else:
        parts += [f"{scene.name(seat)}: {line}" for seat, line in zip(dealt, every_round, strict=True)]
    buttons = [_step_button(scene, t("Step through"), 0, "first", style=PRIMARY)]
    for slip in slips or ():
        label = t("Turn {number}", number=slip.turn)
        buttons.append(_step_button(scene, label, end_of_turn(states, slip), "slip"))
    return Screen(lines(*parts), [buttons, luck_buttons], picture if scene.pictures else None)


def step_screen(scene: Scene, states: Sequence[Hand[TableView]], step: int) -> Screen:
    t, state, ends = scene.t, states[step], turn_ends(states)
    scene, okey = scene._replace(view=scene.view._replace(hand=state.table)), state.table.okey
    before = max((end for end in ends if end < step), default=0)
    after = min((end for end in ends if end > step), default=step)
    laid, written, aloud = [], [], []
    for seat, at in enumerate(scene.state.dealt):
        layout = lay_out(scene.state.game_name, state.view(HandSeat(seat)), "melds")
        groups = [group for group in (*layout.groups, layout.loose) if group]
        laid += [
            Laid([look(tile, okey) for tile in group], seat=None if index else at) for index, group in enumerate(groups)
        ]
        written.append(f"{words.SEAT_MARKS[at]} {words.grouped(groups, okey)}")
        aloud.append(f"{at + 1}: {words.names(t, layout.tiles, okey)}.")
    happened = tell_since(t, state.table, before, scene.who)
    text = lines(
        step_title(t, states, step, scene.who),
        *(words.clip(line, 260) for line in happened[:_TOLD]),
        words.and_more(t, len(happened) - _TOLD),
        table.facts(scene),
        words.small(" · ".join(f"{words.SEAT_MARKS[seat]} {scene.name(seat)}" for seat in scene.state.dealt)),
        *([] if scene.pictures else [*written, table_groups.written(scene)]),
    )
    buttons = [
        _step_button(scene, t("Previous"), before, "previous", enabled=step > 0),
        _step_button(scene, t("Next"), after, "next", style=PRIMARY, enabled=after > step),
        _step_button(scene, t("The end"), ends[-1], "last", enabled=after > step),
        button(t("Back"), scene.id("review", scene.state.hand)),
    ]
    if not scene.pictures:
        return Screen(text, [buttons])
    return Screen(
        text,
        [buttons],
        Attachment("racks.png", to_png(rows(laid, 40), rows(table_groups.laid(scene), 36)), " ".join(aloud)),
    )
