"""Home: what the reader can do now."""

import asyncio

from bot.hall.calls.offers import Offers
from bot.hall.challenge.challenges import Challenges
from bot.hall.tournament.regular_nights import RegularNights
from bot.hall.tournament.tournaments import Tournaments
from bot.text import challenge as challenge_text
from bot.text.games import WORDINGS
from bot.text.table.lobby import free_seats, lobby_title
from bot.web.club.tournaments import tournament_row
from bot.web.club.visit import Visit, dotted
from bot.web.protocol.club_messages import ClubPage, ClubRow, ClubSection
from data.challenge.challenges import Challenge
from data.club.lists import has_solo_table
from data.daily.days import latest_date
from data.daily.entries import Key
from data.settings.zones import zone_of
from okey.table.state import TableState
from okey.table.views import PublicView


def _command(visit: Visit, command: str) -> str:
    return visit.t("Type {command} in Discord.", command=command)


def _table_row(visit: Visit, state: TableState) -> ClubRow:
    t, in_lobby = visit.t, state.stage == "lobby"
    people = [seat.player for seat in state.still_in() if seat.player]
    return ClubRow(
        title=lobby_title(t, state) if in_lobby else t(WORDINGS[state.game_name].title),
        note=dotted(
            ", ".join(map(visit.name, people)),
            t("not started") if in_lobby else t("in play"),
            free_seats(t, state),
            t("🔒 by invitation") if state.locked else None,
        ),
        url=visit.in_discord(state.channel),
        is_mine=visit.me in people,
    )


async def _tables(visit: Visit) -> list[ClubSection]:
    t, views = visit.t, [live.feed.public for live in visit.hall.of_server(visit.server)]
    seen = await asyncio.gather(*(visit.member.sees(view.state.place) for view in views))
    views = [view for view, is_seen in zip(views, seen, strict=True) if is_seen and view.state.stage != "closed"]

    def is_my_turn(view: PublicView) -> bool:
        return view.on_turn is not None and view.state.seat(view.on_turn).player == visit.me

    turns = [_table_row(visit, view.state) for view in views if is_my_turn(view)]
    if await has_solo_table(visit.store.database.read, visit.me):
        turns.append(ClubRow(title=t("Your solo match"), note=_command(visit, "/solo"), url=visit.in_discord()))
    return [
        ClubSection(title=t("Your turn"), rows=turns),
        ClubSection(
            title=t("Open tables"),
            rows=[_table_row(visit, view.state) for view in views if not is_my_turn(view)],
            empty=t("No table is open in the channels that you can see. `/okey join` opens one."),
        ),
    ]


async def _challenge_row(visit: Visit, challenge: Challenge, command: str) -> ClubRow:
    t, terms = visit.t, challenge.terms
    played = (await visit.hall.services[Challenges].played(challenge)).get(visit.me, 0)
    people = ", ".join(visit.name(player) for player in (terms.creator, terms.opponent) if player)
    return ClubRow(
        title=challenge_text.title(t, terms),
        note=dotted(people, t("finished") if played >= terms.deals else _command(visit, command)),
        figure=f"{played}/{terms.deals}",
        url=visit.in_discord(),
    )


async def _finished_dailies(visit: Visit) -> tuple[bool, bool]:
    """The daily rack, and the daily 101."""
    store, server = visit.store, visit.server
    rack = await store.daily_racks.latest(
        server, latest_date(visit.now, zone_of(store.servers.settings(server).time_zone))
    )
    if rack is None or rack.day.ends_at <= visit.now:
        return False, False
    key = Key(server, rack.day.date, visit.me)
    attempt, answer = await store.daily_attempts.find(key), await store.daily_answers.find(key)
    return bool(attempt and attempt.ending), bool(answer and answer.handed_in)


async def _alone(visit: Visit) -> ClubSection:
    t, challenges = visit.t, visit.hall.services[Challenges]
    dailies = (t("Daily rack"), "/daily"), (t("Daily 101"), "/daily game:101")
    rows = [
        ClubRow(title=title, note=t("finished") if is_finished else _command(visit, command), url=visit.in_discord())
        for (title, command), is_finished in zip(dailies, await _finished_dailies(visit), strict=True)
    ]
    weeks = await challenges.stored.latest_weeks(visit.server)
    if weeks and weeks[0].ends_at > visit.now:
        rows.append(await _challenge_row(visit, weeks[0], "/weekly"))
    else:
        rows.append(ClubRow(title=t("The weekly"), note=_command(visit, "/weekly"), url=visit.in_discord()))
    for challenge in await challenges.within_reach(visit.server, visit.me, visit.member.sees_openly):
        rows.append(await _challenge_row(visit, challenge, "/challenge play"))
    return ClubSection(title=t("Play at any time"), rows=rows)


def _free(visit: Visit) -> list[str]:
    """Chat says how many, and not who."""
    if count := len(visit.hall.services[Offers].free(visit.server)):
        return [
            visit.t.plural(
                "🙋 {n} person is free to play. `/calls free` counts you in.",
                "🙋 {n} people are free to play. `/calls free` counts you in.",
                count,
            )
        ]
    return []


async def _nights(visit: Visit) -> list[ClubSection]:
    services = visit.hall.services
    night = services[RegularNights].next_night(visit.server)
    next_night: list[ClubRow] = []
    others: list[ClubRow] = []
    for live in services[Tournaments].of_server(visit.server):
        if await visit.member.sees(live.state.place):
            is_next = night and night.tournament.id == live.state.id
            (next_night if is_next else others).append(tournament_row(visit, live.state))
    return [
        ClubSection(title=visit.t("The next night"), rows=next_night),
        ClubSection(title=visit.t("Tournaments"), rows=others),
    ]


async def home(visit: Visit) -> ClubPage:
    sections = [*await _tables(visit), *await _nights(visit), await _alone(visit)]
    return ClubPage(title=visit.t("Home"), notes=_free(visit), sections=sections, is_live=True)
