"""The end of a table."""

from bot.chat.screens.league import rating_text
from bot.chat.screens.scene import Scene
from bot.chat.screens.screen import GOOD, Screen, button, control_id, lines
from bot.text import words
from bot.text.i18n import N_
from bot.text.ranking import ranking, rating_notes
from okey.table.state import Ending, Movement

_REASONS: dict[Ending | None, str] = {
    "vote": N_("The players voted to end the match."),
    "deserted": N_("No person was left in the match, so it has ended."),
    "admin": N_("An admin closed this table."),
    "quiet": N_("This lobby closed after 15 quiet minutes."),
    "empty": N_("Everyone left, so this lobby has closed."),
    "unreachable": N_("I could not write in this channel for too long, so the table has closed."),
}


def _movement(scene: Scene, moved: Movement) -> str:
    t, before = scene.t, moved.place_before
    place = str(moved.place) if before in (None, moved.place) else f"{before} → {moved.place}"
    text = t("league {points} · league place {place}", points=words.signed(moved.points), place=place)
    if moved.rating is not None and moved.rated:
        rating = f"{rating_text(moved.rating, moved.provisional)} ({words.signed(moved.rating_change)})"
        text += " · " + t("rating {rating}", rating=rating)
    return words.small(text)


def closing_screen(scene: Scene) -> Screen:
    t, state = scene.t, scene.state
    reason = t(_REASONS[state.ending]) if state.ending in _REASONS else None
    if state.match is None:
        return Screen(lines(reason, t("Use `/okey join` to open a new table.")))
    places, moved = state.places(), {movement.player: movement for movement in state.movements}
    winners = t.all_of([scene.name(seat) for seat in state.all_seats if places[seat] == 1])
    if places.count(1) == len(places) or state.ending == "admin" or not state.match.hands:
        told = [t("### The match is over")]
    else:
        told = [
            t.plural("### 👑 {names} wins the match", "### 👑 {names} win the match", places.count(1), names=winners)
        ]
    for index, mark in ranking(state):
        seat = state.seats[index]
        note = f" ({t('left')})" if seat.status == "left" else ""
        told.append(f"{mark} {scene.name(index)} **{state.match.points[index]}**{note}")
        if seat.player in moved:
            told.append(_movement(scene, moved[seat.player]))
    told += map(words.small, rating_notes(t, state))
    buttons = [
        button(t("Rematch"), scene.id("rematch"), GOOD),
        button(t("Standings"), control_id("standings", state.game_name, state.season, 0)),
    ]
    return Screen(lines(told[0], reason, *told[1:]), [buttons])
