"""How a match's places are shown."""

from bot.text import words
from bot.text.i18n import Translator
from okey.seats import TableSeat
from okey.table.past import as_rated
from okey.table.state import TableState


def ranking(state: TableState) -> list[tuple[TableSeat, str]]:
    """The seats in order, each with its mark. A medal is only for a place that was won."""
    assert state.match
    places = state.places()
    is_decided = state.stage == "closed" and state.match.hands > 0 and len(set(places)) > 1

    def mark(seat: TableSeat) -> str:
        if state.seat(seat).kept:
            return f"`{places[seat]}`"
        if state.seat(seat).ranks_last:
            return f"`{len(places)}`"
        return words.place(places[seat]) if is_decided else "▫️"

    return [(seat, mark(seat)) for seat in sorted(state.all_seats, key=places.__getitem__)]


def seat_note(t: Translator, state: TableState, at: TableSeat) -> str | None:
    """Why a seat's person did not play the whole match."""
    seat = state.seat(at)
    if seat.is_absent and seat.status != "left":
        return t("did not come")
    notes = [t("joined late")] if seat.is_late and not seat.is_absent else []
    if seat.kept:
        notes.append(t("voted out"))
    elif seat.status == "left":
        notes.append(t("put out") if seat.player in state.barred else t("left"))
    return ", ".join(notes) or None


def is_capped(state: TableState) -> bool:
    """Whether the day's limit for a pair kept a match from being rated."""
    return any(moved.capped for moved in state.movements) and not any(moved.rated for moved in state.movements)


def _why_unrated(t: Translator, state: TableState) -> list[str]:
    if state.ending == "admin":
        return [t("A match that an admin closed is not rated.")]
    if is_capped(state):
        return [t("This match is not rated: two of its players reached the day's limit of hands against each other.")]
    has_rivals = len({state.rules.side(at) for at in state.all_seats if state.seat(at).player}) > 1
    return [t("A match with a voided hand is not rated.")] if has_rivals else []


def _why_rated_so(t: Translator, state: TableState) -> list[str]:
    assert state.match
    places, points, side = state.places(), state.match.points, state.rules.side
    people = [at for at in state.all_seats if state.seat(at).player]
    stayed = [at for at in people if state.seat(at).status != "left"]
    gone = [state.seat(at) for at in people if state.seat(at).ranks_last]
    gain, notes = state.rules.gain, []
    if any(seat.player not in state.barred for seat in gone):
        notes.append(t("Ratings follow places, and whoever left ranks last."))
    if any(seat.player in state.barred for seat in gone):
        notes.append(t("Whoever a moderator put out ranks last."))
    if any(moved.capped for moved in state.movements):
        notes.append(
            t("Two people who had reached the day's limit before this match are not rated against each other.")
        )
    if any(state.seat(at).kept for at in people):
        notes.append(t("Whoever was voted out keeps the place that they had then."))
    if any(places[a] < places[b] and gain * points[a] <= gain * points[b] for a in stayed for b in stayed):
        notes.append(t("Whoever dropped out later ranks higher."))
    has_tie = any(places[a] == places[b] and side(a) != side(b) for a in people for b in people)
    if has_tie and any(moved.rating_change for moved in state.movements):
        notes.append(t("A tie moves ratings towards each other, since the higher rated player was expected to win."))
    return notes


def rating_notes(t: Translator, state: TableState) -> list[str]:
    """Why a match moved ratings otherwise than its points would suggest."""
    if not state.movements:
        return []
    why = _why_rated_so if any(moved.rated for moved in state.movements) else _why_unrated
    notes = why(t, as_rated(state))
    if any(seat.is_late and not seat.is_absent for seat in state.seats):
        notes.append(t("Whoever joined late is not rated, and counts as a computer player in the others' ratings."))
    return notes
