"""Recent matches, and the hands of one."""

from bot.chat.messages.screen import Screen, button, choice, control_id, lines, menu, pager
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.names import seat_names
from bot.text.table.ranking import is_capped, ranking, seat_note
from data.league.standings import Earned
from data.players import Players
from okey.table.past import Summary, seated_for
from okey.table.state import TableState

MATCHES_PAGE = 5
HANDS_PAGE = 8


def _title(t: Translator, state: TableState) -> str:
    return t("Match {number} · {game}", number=state.id, game=t(WORDINGS[state.game_name].title))


def _match(t: Translator, players: Players, state: TableState, earned: Earned) -> str:
    assert state.match
    names = seat_names(t, players, state)
    notes = [f"<t:{round(state.started_at or 0)}:d>", t.plural("{n} hand", "{n} hands", state.match.hands)]
    if state.is_real_tiles:
        notes.append(t("real tiles"))
    if state.friendly:
        notes.append(t("friendly"))
    if state.stage == "playing":
        notes.append(t("in play"))
    if state.ending == "admin":
        notes.append(t("closed by an admin"))
    if is_capped(state):
        notes.append(t("not rated: a pair's daily limit"))
    if earned.voided:
        in_part = t.plural("{n} hand voided", "{n} hands voided", len(earned.voided))
        notes.append(t("voided") if earned.voided == earned.hands else in_part)
    seats, league = [], []
    for at, mark in ranking(state):
        seat, name = state.seat(at), words.escape(names[at])
        note = seat_note(t, state, at)
        seats.append(f"{mark} {name} **{state.match.points[at]}**" + (f" ({note})" if note else ""))
        if seat.player in earned.points and earned.voided != earned.hands:
            league.append(f"{name} {words.signed(earned.points[seat.player])}")
    return lines(
        " · ".join([f"**{_title(t, state)}**", *notes]),
        words.small(" · ".join(seats)),
        words.small(t("🏅 League: {points}", points=", ".join(league))) if league else None,
    )


def matches_screen(
    t: Translator, players: Players, matches: list[TableState], earned: dict[int, Earned], page: int
) -> Screen:
    shown = matches[:MATCHES_PAGE]
    if not shown:
        return Screen(t("No match has been played here yet. Try `/okey join`."))
    choices = [choice(_title(t, state), state.id) for state in shown]
    return Screen(
        lines(*(_match(t, players, state, earned[state.id]) for state in shown)),
        [
            [menu(t("See a match's hands…"), control_id("hands"), choices)],
            pager(t, "history", page, len(matches) > len(shown)),
        ],
    )


def _legend(t: Translator, players: Players, state: TableState) -> str:
    """Who played each seat."""
    first, seats = seat_names(t, players, seated_for(state, 1)), []
    for at, name in zip(state.all_seats, map(words.escape, seat_names(t, players, state)), strict=True):
        if (seat := state.seat(at)).is_late:
            name = t(
                "{computer}, then {name} from hand {number}", computer=first[at], name=name, number=seat.first_hand
            )
        seats.append(f"{words.SEAT_MARKS[at]} {name}")
    return " · ".join(seats)


def hands_screen(
    t: Translator, players: Players, state: TableState, summaries: list[Summary], earned: Earned, page: int
) -> Screen:
    parts, choices = [], []
    for number, hand in list(enumerate(summaries, 1))[page * HANDS_PAGE : (page + 1) * HANDS_PAGE]:
        title = t("Hand {number}", number=number)
        then = seat_names(t, players, seated_for(state, number))
        winner = t("no winner") if hand.winner is None else f"🏆 {words.escape(then[hand.winner])}"
        changes = " ".join(
            f"{words.SEAT_MARKS[seat]} {words.signed(change)}"
            for seat, change in zip(hand.dealt, hand.change, strict=True)
        )
        notes = [t("a pair's daily limit")] * bool(hand.capped) + [t("voided")] * (number in earned.voided)
        parts.append(" · ".join([title, winner, changes, *notes]))
        choices.append(choice(title, number))
    paging = pager(t, control_id("hands", state.id), page, len(summaries) > (page + 1) * HANDS_PAGE)
    return Screen(
        lines(_match(t, players, state, earned), *parts, words.small(_legend(t, players, state))),
        [
            [menu(t("Review a hand…"), control_id("review", state.id), choices)]
            if choices and not state.is_real_tiles
            else [],
            [button(t("Back"), control_id("history")), *paging],
        ],
    )
