"""Past matches and their hands, as `/league history` lists them, and the reader's own solo matches."""

from bot.hall.club.club import Club
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.names import seat_names
from bot.text.table.ranking import ranking, seat_note
from bot.web.club.luck import match_luck
from bot.web.club.visit import PAGE, NotFound, Visit, dotted
from bot.web.protocol.club_messages import ClubLink, ClubPage, ClubRow, ClubSection
from data.club.lists import solo_matches
from okey.table.past import seated_for
from okey.table.state import TableState


def match_title(t: Translator, state: TableState) -> str:
    return t("Match {number} · {game}", number=state.id, game=t(WORDINGS[state.game_name].title))


def _facts(t: Translator, state: TableState) -> str:
    assert state.match
    return dotted(
        t.plural("{n} hand", "{n} hands", state.match.hands),
        t("Challenge") if state.is_challenge else t("friendly") if state.friendly else None,
        t("real tiles") if state.is_real_tiles else None,
        t("in play") if state.stage == "playing" else None,
    )


def _match_row(visit: Visit, state: TableState) -> ClubRow:
    assert state.match
    names = seat_names(visit.t, visit.store.players, state)
    scores = ", ".join(f"{words.isolated(names[at])} {state.match.points[at]}" for at, _ in ranking(state))
    return ClubRow(
        title=match_title(visit.t, state),
        note=dotted(scores, _facts(visit.t, state)),
        path=f"matches/{state.id}",
        at=state.started_at,
    )


async def matches(visit: Visit) -> ClubPage:
    t, store, skip, kind = visit.t, visit.store, visit.number("page") * PAGE, visit.asked.get("kind", "all")
    if kind == "shared":
        rows = [
            ClubRow(title=t("Hand {number}", number=hand), note=f"#{table}", path=f"matches/{table}/{hand}")
            for _, _, table, hand in (await visit.hall.services[Club].shares.of(visit.me))[skip : skip + PAGE + 1]
        ]
    elif kind == "solo":
        own = await solo_matches(store.database.read, visit.server, visit.me, skip, PAGE + 1)
        rows = [_match_row(visit, state) for state in own]
    elif kind == "all":
        rows = [_match_row(visit, state) for state in await store.history.matches(visit.server, skip, PAGE + 1)]
    else:
        raise NotFound
    kinds = {"all": t("The club"), "solo": t("Played alone"), "shared": t("Shared by you")}
    empty = (
        t("You have shared no hand.") if kind == "shared" else t("No match has been played here yet. Try `/okey join`.")
    )
    return ClubPage(
        title=t("Matches"),
        switches=[
            [
                ClubLink(label=label, path=f"matches?kind={name}", is_current=name == kind)
                for name, label in kinds.items()
            ]
        ],
        sections=[ClubSection(rows=rows[:PAGE], empty=empty)],
        more=visit.pager(f"matches?kind={kind}&", len(rows) > PAGE),
    )


async def match(visit: Visit) -> ClubPage:
    t, store = visit.t, visit.store
    state = await store.history.state(visit.server, visit.number("match"), visit.me)
    if state is None or state.match is None or state.is_sealed:
        raise NotFound
    names, voided = seat_names(t, store.players, state), (await store.league.earned(state.id)).voided
    seats = [
        ClubRow(
            mark=mark.strip("`"),
            title=names[at],
            note=seat_note(t, state, at) or "",
            figure=str(state.match.points[at]),
            path=visit.profile_path(state.seat(at).player or 0, state.game_name),
            is_mine=state.seat(at).player == visit.me,
        )
        for at, mark in ranking(state)
    ]
    hands = []
    for number, hand in enumerate(await store.history.summaries(state.id), 1):
        then = [words.isolated(name) for name in seat_names(t, store.players, seated_for(state, number))]
        changes = (f"{then[at]} {words.signed(change)}" for at, change in zip(hand.dealt, hand.change, strict=True))
        winner = t("no winner") if hand.winner is None else f"🏆 {then[hand.winner]}"
        hands.append(
            ClubRow(
                title=dotted(t("Hand {number}", number=number), winner),
                note=dotted(", ".join(changes), t("voided") if number in voided else None),
                path=None if state.is_real_tiles else f"matches/{state.id}/{number}",
            )
        )
    return ClubPage(
        title=match_title(t, state),
        notes=[_facts(t, state)],
        sections=[
            ClubSection(rows=seats),
            *await match_luck(visit, state),
            ClubSection(title=t("Score sheet") if state.is_real_tiles else t("Replays"), rows=hands),
        ],
    )
