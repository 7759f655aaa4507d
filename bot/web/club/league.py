"""Standings and profiles."""

from operator import itemgetter

from bot.hall.challenge.challenges import Challenges
from bot.hall.pad.pads import Pads
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.league.feats import WORDS
from bot.text.pad import words as pad_words
from bot.text.standings import HIGH_IS_GOOD, balance, head_to_head, rates, season_title, standing_figures
from bot.web.club.luck import luck_over_time
from bot.web.club.visit import NotFound, Visit
from bot.web.protocol.club_messages import ClubChart, ClubLink, ClubPage, ClubRow, ClubSection
from data.club.rating_history import RatingHistory
from data.league.ledger import ALL_TIME
from data.league.scores import Scores
from data.league.standings import Profile
from okey.table.feats import FEATS

_STANDINGS, _RIVALS, _CHART_POINTS = 100, 20, 200


def _season_switch(visit: Visit, game: str, season: int, latest: int) -> list[ClubLink]:
    """All time, this season, and the neighbours of the one on show."""
    around = season or latest
    numbers = {number for number in (latest, around + 1, around, around - 1, 1) if 1 <= number <= latest}
    return [
        ClubLink(
            label=season_title(visit.t, number),
            path=f"standings?season={number}&game={game}",
            is_current=number == season,
        )
        for number in (ALL_TIME, *sorted(numbers, reverse=True))
    ]


async def standings(visit: Visit) -> ClubPage:
    t, game, latest = visit.t, await visit.game(), (await visit.store.seasons.current(visit.server)).number
    if (season := visit.number("season", latest)) > latest:
        raise NotFound
    found = await visit.store.league.standings(visit.server, game, season)
    start = visit.number("page") * _STANDINGS
    shown = [row for at, row in enumerate(found) if start <= at < start + _STANDINGS or row.player == visit.me]
    rows = [
        ClubRow(
            mark=str(row.place),
            title=visit.name(row.player),
            note=standing_figures(t, game, row),
            figure=words.signed(row.points),
            path=visit.profile_path(row.player, game),
            player=row.player,
            is_mine=row.player == visit.me,
        )
        for row in shown
    ]
    notes = [t(HIGH_IS_GOOD)] if found and WORDINGS[game].shows_scores else []
    if any(row.rating and row.rating.provisional for row in found):
        notes.append(t("A rating with ? is provisional until five matches are played."))
    empty = t("No points yet. They move when two or more people play a match: try `/okey join`.")
    return ClubPage(
        title=t("Standings"),
        notes=notes,
        switches=[visit.game_switch(f"standings?season={season}&", game), _season_switch(visit, game, season, latest)],
        sections=[
            ClubSection(
                rows=rows, empty=empty if season in (ALL_TIME, latest) else t("Nobody scored in it."), is_standings=True
            )
        ],
        more=visit.pager(f"standings?season={season}&game={game}&", len(found) > start + _STANDINGS),
    )


def _player(visit: Visit) -> int:
    player, players = visit.number("player"), visit.store.players
    if players.is_forgotten(player) or players.is_guest(player) or players[player].server != visit.server:
        raise NotFound
    return player


def _record(visit: Visit, game: str, found: Profile, scores: Scores | None, tournaments: list[str]) -> list[str]:
    t, notes = visit.t, [visit.t("No league hands yet.")]
    if row := found.standing:
        notes = [
            t("Place {place} of all time, with **{points}**", place=row.place, points=words.signed(row.points)),
            standing_figures(t, game, row),
            *rates(t, row, scores),
            t("Okey finishes: {okey} · pairs finishes: {pairs}", okey=row.okey_wins, pairs=row.pairs_wins),
        ]
    if tournaments:
        one, many = "🏆 {n} tournament won: {name}", "🏆 {n} tournaments won, the latest: {name}"
        notes.append(t.plural(one, many, len(tournaments), name=tournaments[0]))
    return notes


async def profile(visit: Visit) -> ClubPage:
    t, store, player, game = visit.t, visit.store, _player(visit), await visit.game()
    found = await store.league.profile(visit.server, game, player)
    scores = await store.league.scores(visit.server, game, player) if WORDINGS[game].shows_scores else None
    rivals = [
        ClubRow(
            title=visit.name(rivalry.rival),
            note=t.plural("{n} hand", "{n} hands", rivalry.hands),
            figure=balance(rivalry, scores),
            path=visit.profile_path(rivalry.rival, game),
        )
        for rivalry in found.rivalries[:_RIVALS]
    ]
    duels = [
        ClubRow(title=visit.name(rival), figure=f"{won}–{drawn}–{lost}", path=visit.profile_path(rival, game))
        for rival, won, drawn, lost in await visit.hall.services[Challenges].stored.duels(player)
        if not store.players.is_forgotten(rival)
    ]
    feats = [
        ClubRow(mark="✅" if feat in found.feats else "▫️", title=t(WORDS[feat][0]), note=t(WORDS[feat][1]))
        for feat in sorted(FEATS, key=lambda feat: feat not in found.feats)
    ]
    on_pads = pad_words.record(t, *await visit.hall.services[Pads].stored.record(player))
    return ClubPage(
        title=visit.name(player),
        notes=[*_record(visit, game, found, scores, await store.tournaments.wins(player)), *filter(None, [on_pads])],
        switches=[visit.game_switch(f"players/{player}?", game)],
        chart=f"players/{player}/ratings?game={game}" if found.standing and found.standing.rating else None,
        sections=[
            *await luck_over_time(visit, player, game),
            ClubSection(title=head_to_head(t, scores), rows=rivals),
            ClubSection(title=t("**Challenges** (won–drawn–lost)"), rows=duels[:_RIVALS]),
            ClubSection(title=t("🎖️ Feats: {held} of {all}", held=len(found.feats), all=len(FEATS)), rows=feats),
        ],
    )


async def ratings(visit: Visit) -> ClubChart:
    """Apart from the profile, since a long league's first one takes seconds."""
    points = await visit.hall.services[RatingHistory].of(visit.server, await visit.game(), _player(visit))
    if len(points) > _CHART_POINTS:
        extremes = min(points, key=itemgetter(1)), max(points, key=itemgetter(1))
        step, kept = len(points) // _CHART_POINTS + 1, {len(points) - 1, *map(points.index, extremes)}
        points = [points[at] for at in sorted(kept.union(range(0, len(points), step)))]
    return ClubChart(times=[at for at, _ in points], ratings=[rating for _, rating in points])
