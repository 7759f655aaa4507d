"""How a match's places are shown."""

from bot.text import words
from bot.text.i18n import Translator
from okey.seats import TableSeat
from okey.table.state import TableState


def ranking(state: TableState) -> list[tuple[TableSeat, str]]:
    """The seats in order, each with its mark. A medal is only for a place that was won."""
    assert state.match
    places = state.places()
    is_decided = state.stage == "closed" and state.match.hands > 0 and len(set(places)) > 1

    def mark(seat: TableSeat) -> str:
        if state.seat(seat).status == "left":
            return f"`{len(places)}`"
        return words.place(places[seat]) if is_decided else "▫️"

    return [(seat, mark(seat)) for seat in sorted(state.all_seats, key=places.__getitem__)]


def rating_notes(t: Translator, state: TableState) -> list[str]:
    """Why a match moved ratings otherwise than its points would suggest."""
    assert state.match
    if not state.movements:
        return []
    if not state.movements[0].rated:
        if state.ending == "admin":
            return [t("A match that an admin closed is not rated.")]
        has_rivals = len({state.rules.side(at) for at in state.all_seats if state.seat(at).player}) > 1
        return [t("A match with a voided hand is not rated.")] if has_rivals else []
    places, points, side = state.places(), state.match.points, state.rules.side
    people = [at for at in state.all_seats if state.seat(at).player]
    stayed = [at for at in people if state.seat(at).status != "left"]
    gain, notes = state.game.gain, []
    if len(stayed) < len(people):
        notes.append(t("Ratings follow places, and whoever left ranks last."))
    if any(places[a] < places[b] and gain * points[a] <= gain * points[b] for a in stayed for b in stayed):
        notes.append(t("Whoever dropped out later ranks higher."))
    has_tie = any(places[a] == places[b] and side(a) != side(b) for a in people for b in people)
    if has_tie and any(moved.rating_change for moved in state.movements):
        notes.append(t("A tie moves ratings towards each other, since the higher rated player was expected to win."))
    return notes
