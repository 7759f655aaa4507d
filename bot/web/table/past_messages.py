"""What is over, and so no secret: results, the score sheet, and reviews."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.hall.history.reviews import States
from bot.hall.luck.cards import Card
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.table.ranking import ranking, rating_notes, seat_note
from bot.text.table.results import ending_reason, hand_headline, hand_notes, league_text, match_headline, movement_text
from bot.text.table.review import lesson, step_title
from bot.text.table.story import tell_since
from bot.text.tournament.words import same_racks
from bot.web.protocol import server_messages
from bot.web.table.luck_message import luck_part
from bot.web.table.table_message import laid_groups, spelt
from okey.hand import Hand
from okey.layout import shown_groups
from okey.review import Slip, end_of_turn, turn_ends
from okey.seats import HandSeat, hand_seats
from okey.table.past import PastHand, Summary, sheet_rows
from okey.table.state import TableState
from okey.views import TableView


class Past(NamedTuple):
    """A match so far."""

    summaries: list[Summary]
    last: tuple[PastHand, Hand[TableView]] | None


def _racks(past: PastHand, hand: Hand[TableView]) -> list[server_messages.ShownRack]:
    dealt = past.summary.dealt
    return [
        server_messages.ShownRack(seat=at, groups=list(map(spelt, shown_groups(past.state.game_name, hand.view(seat)))))
        for seat, at in zip(hand_seats(len(dealt)), dealt, strict=True)
    ]


def _result(t: Translator, past: PastHand, hand: Hand[TableView], seated: Sequence[str]) -> server_messages.Result:
    names = [words.isolated(name) for name in seated]
    table, summary, wording = hand.table, past.summary, WORDINGS[past.state.game_name]
    assert table.result and past.record.proof
    scores = []
    for seat, at in zip(hand_seats(len(summary.dealt)), summary.dealt, strict=True):
        notes = [wording.explain_score(t, table, seat), t("out") if at in summary.out else None]
        note = " · ".join(filter(None, notes))
        scores.append(
            server_messages.ScoreBreakdown(seat=at, change=summary.change[seat], total=summary.totals[at], note=note)
        )
    return server_messages.Result(
        hand=past.number,
        names=list(seated),
        headline=hand_headline(t, past.view(table), names),
        okey=str(table.okey),
        winner=summary.winner,
        last_tile=None if table.result.last_tile is None else str(table.result.last_tile),
        racks=_racks(past, hand),
        scores=scores,
        notes=list(
            filter(
                None,
                [
                    wording.explain_finish(t, table),
                    None if past.state.solo else league_text(t, past.state, summary, names),
                    *(f"{line}." for line in same_racks(t, past.state, past.number, names)),
                    *hand_notes(t, past, names),
                ],
            )
        ),
        link=past.record.proof.link,
    )


def _closing(t: Translator, state: TableState, names: Sequence[str]) -> server_messages.Closing:
    reason, again = ending_reason(t, state), None if state.fixture else t("Rematch")
    if state.match is None:
        return server_messages.Closing(headline=reason or "", placings=[], notes=[], again=again)
    moved, placings = {movement.player: movement for movement in state.movements}, []
    for at, mark in ranking(state):
        seat = state.seat(at)
        notes = [why] if (why := seat_note(t, state, at)) else []
        notes += [movement_text(t, moved[seat.player])] if seat.player in moved else []
        points = state.match.points[at]
        placings.append(server_messages.Placing(seat=at, mark=mark.strip("`"), points=points, note=" · ".join(notes)))
    notes = list(filter(None, [reason, *rating_notes(t, state)]))
    return server_messages.Closing(
        headline=match_headline(t, state, names), placings=placings, notes=notes, again=again
    )


def scores_message(
    t: Translator, state: TableState, past: Past, naming: Callable[[TableState], Sequence[str]]
) -> server_messages.Scores:
    names = naming(state)
    fenced = [words.isolated(name) for name in names]
    return server_messages.Scores(
        table=state.id,
        names=list(names),
        sheet=[server_messages.SheetRow(**row._asdict()) for row in sheet_rows(past.summaries)],
        result=_result(t, *past.last, naming(past.last[0].seated)) if past.last else None,
        closing=_closing(t, state, fenced) if state.stage == "closed" else None,
    )


def review_message(
    t: Translator,
    id: int,
    past: PastHand,
    states: States,
    story: list[list[int]],
    slips: list[Slip] | None,
    card: Card | None,
    names: Sequence[str],
) -> server_messages.Review:
    def shown(slip: Slip) -> server_messages.Lesson:
        title, made, better = lesson(t, WORDINGS[past.state.game_name], states, slip)
        step, okey = end_of_turn(states, slip), str(states[0].table.okey)
        return server_messages.Lesson(step=step, title=title, made=made, better=better, okey=okey)

    lessons = None if slips is None else list(map(shown, slips))
    return server_messages.Review(
        id=id,
        names=list(names),
        lessons=lessons,
        seats=list(past.summary.dealt),
        luck=luck_part(t, card) if card else None,
        distances=story,
        steps=turn_ends(states),
    )


def step_message(
    t: Translator, id: int, past: PastHand, states: States, step: int, names: Sequence[str]
) -> server_messages.Step:
    step = min(step, len(states) - 1)
    hand, state = states[step], past.view(None).state
    before = max((end for end in turn_ends(states) if end < step), default=0)

    def who(seat: HandSeat) -> str:
        return words.isolated(names[state.at_table(seat)])

    return server_messages.Step(
        id=id,
        step=step,
        title=step_title(t, states, step, who),
        told=tell_since(t, hand.table, before, who),
        okey=str(hand.table.okey),
        racks=_racks(past, hand),
        groups=laid_groups(state, hand.table),
    )
