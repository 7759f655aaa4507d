"""The end of a table."""

from bot.chat.messages.screen import GOOD, Screen, button, control_id, lines
from bot.chat.table.public.sheet import sheet_button
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table.ranking import ranking, rating_notes, seat_note
from bot.text.table.results import ending_reason, match_headline, movement_text
from okey.table.newcomers import left_waiting


def closing_screen(scene: Scene) -> Screen:
    t, state = scene.t, scene.state
    reason = ending_reason(t, state)
    back = t("The tournament is in {channel}.", channel=f"<#{state.fixture.home}>") if state.fixture else None
    if state.is_sealed or (back and state.match is None):
        return Screen(lines(reason, back))
    if state.match is None:
        return Screen(lines(reason, None if left_waiting(state) else t("Use `/okey join` to open a new table.")))
    moved = {movement.player: movement for movement in state.movements}
    parts = [match_headline(t, state, scene.shown_names)]
    for index, mark in ranking(state):
        seat = state.seats[index]
        note = f" ({why})" if (why := seat_note(t, state, index)) else ""
        parts.append(f"{mark} {scene.name(index)} **{state.match.points[index]}**{note}")
        if seat.player in moved:
            parts.append(words.small(movement_text(t, moved[seat.player])))
    parts += map(words.small, rating_notes(t, state))
    buttons = [
        button(t("Rematch"), scene.id("rematch"), GOOD),
        sheet_button(t, state),
        button(t("Standings"), control_id("standings", state.game_name, state.season, 0)),
    ]
    if state.fixture:
        buttons = [
            sheet_button(t, state),
            button(t("Standings"), control_id("cup-standings", state.fixture.tournament, 0)),
        ]
    return Screen(lines(parts[0], reason, *parts[1:], back), [buttons])
