"""The tournaments of the channels that the reader can see."""

from bot.hall.tournament.tournaments import Tournaments
from bot.text.i18n import Translator
from bot.text.tournament.words import CAUSES, entrant_name, entrant_note, format_text, score_text, table_progress
from bot.web.club.visit import PAGE, NotFound, Visit, dotted
from bot.web.protocol.club_messages import ClubPage, ClubRow, ClubSection
from data.club.lists import tournament_ids
from okey.tournament.standings import standings
from okey.tournament.state import Tournament


async def _find(visit: Visit, id: int) -> Tournament | None:
    live = visit.hall.services[Tournaments].get(visit.server, id)
    found = live.state if live else await visit.store.tournaments.get(visit.server, id)
    return found if found and await visit.member.sees(found.place) else None


def _stage(t: Translator, found: Tournament) -> str:
    if found.is_over:
        return t("**It is over.**") if found.stage == "finished" else t("**It was called off.**")
    if not found.played:
        return t.plural("**{n} person has entered.**", "**{n} people have entered.**", len(found.people))
    if found.played[-1].is_final:
        return t("Final")
    return t("Round {round} of {rounds}", round=len(found.played), rounds=found.rounds)


def tournament_row(visit: Visit, found: Tournament) -> ClubRow:
    return ClubRow(
        title=found.name,
        note=dotted(format_text(visit.t, found), _stage(visit.t, found)),
        path=f"tournaments/{found.id}",
        at=found.played[0].drawn_at if found.played else found.starts_at,
        is_mine=not found.is_over and visit.me in found.people,
    )


async def tournaments(visit: Visit) -> ClubPage:
    t = visit.t
    ids = await tournament_ids(visit.store.database.read, visit.server, visit.number("page") * PAGE, PAGE + 1)
    rows = [tournament_row(visit, found) for id in ids[:PAGE] if (found := await _find(visit, id))]
    return ClubPage(
        title=t("Tournaments"),
        sections=[ClubSection(rows=rows, empty=t("There is no tournament to show."))],
        more=visit.pager("tournaments?", len(ids) > PAGE),
    )


def _tables(visit: Visit, found: Tournament) -> list[ClubRow]:
    rows = []
    for number, pairing in enumerate(found.in_play.pairings if found.in_play else (), 1):
        live = visit.hall.get(visit.server, pairing.table or 0)
        rows.append(
            ClubRow(
                mark=str(number),
                title=", ".join(" & ".join(map(visit.name, players)) for players in pairing.players),
                note=table_progress(visit.t, found, pairing, live.state if live else None),
                is_mine=visit.me in pairing.people,
            )
        )
    return rows


async def tournament(visit: Visit) -> ClubPage:
    if (found := await _find(visit, visit.number("tournament"))) is None:
        raise NotFound
    t, ranked = visit.t, standings(found)
    rows = [
        ClubRow(
            mark=str(line.place) if found.lot else "",
            title=entrant_name(found, line.entrant, visit.name) + " 🏁" * line.in_final,
            note=entrant_note(t, found, line.entrant) or "",
            figure=score_text(t, line) if found.lot else "",
            is_mine=visit.me in found.entrants[line.entrant].players,
        )
        for line in ranked
    ]
    notes = [dotted(format_text(t, found), _stage(t, found)), *([t(CAUSES[found.cause])] if found.cause else [])]
    if any(line.in_final for line in ranked):
        notes.append(t("🏁 The final decided these places."))
    sign_up = ClubRow(title=t("Open in Discord"), url=visit.in_discord(found.channel), at=found.starts_at)
    return ClubPage(
        title=found.name,
        notes=notes,
        sections=[
            ClubSection(title=t("The sign-up is open."), rows=[sign_up] * (found.stage == "sign-up")),
            ClubSection(title=_stage(t, found), rows=_tables(visit, found)),
            ClubSection(title=t("Standings"), rows=rows),
        ],
        is_live=not found.is_over,
        is_for_television=True,
    )
