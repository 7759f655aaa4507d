"""Standings, profiles and podiums."""

from collections.abc import Sequence
from datetime import UTC, datetime

from babel.dates import format_date

from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Attachment, Screen, button, control_id, lines, pager
from bot.chat.pictures.canvas import to_png
from bot.chat.pictures.chart import chart
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.league.feats import WORDS, feat_names
from bot.text.standings import HIGH_IS_GOOD, balance, head_to_head, rates, season_title, standing_figures
from data.league.ledger import ALL_TIME
from data.league.scores import Scores
from data.league.standings import Profile, Standing
from data.players import Players
from data.store import Store
from okey.table.feats import FEATS, Feat

PAGE = 10
_ON_PODIUM, _RIVALS = 5, 6


def _row(t: Translator, players: Players, game: str, row: Standing, mine: bool = False, medals: bool = True) -> str:
    place, name = words.place(row.place) if medals else f"`{row.place}`", name_of(t, players, row.player)
    return f"{place} {name} **{words.signed(row.points)}** · {standing_figures(t, game, row)}{' ◀️' if mine else ''}"


def _has_leader(rows: list[Standing]) -> bool:
    """Nobody leads without being above zero, as when all are level, or those who won have been forgotten."""
    return bool(rows) and rows[0].points > 0


def standings_screen(
    t: Translator,
    players: Players,
    rows: list[Standing],
    game: str,
    season: int,
    latest: int,
    page: int,
    me: int | None,
    is_private: bool,
) -> Screen:
    page = max(0, min(page, (len(rows) - 1) // PAGE))
    shown = rows[page * PAGE : (page + 1) * PAGE]
    mine = next((row for row in rows if row.player == me), None)
    medals = _has_leader(rows)
    parts = [_row(t, players, game, row, row is mine, medals) for row in shown]
    if mine and mine not in shown:
        parts += ["…", _row(t, players, game, mine, True, medals)]
    elif rows and not mine and is_private:
        parts.append(words.small(t("You have no place here yet.")))
    if rows and WORDINGS[game].shows_scores:
        parts.append(words.small(t(HIGH_IS_GOOD)))
    if any(row.rating and row.rating.provisional for row in shown):
        parts.append(words.small(t("A rating with ? is provisional until five matches are played.")))
    if not rows and season not in (ALL_TIME, latest):
        parts = [t("Nobody scored in it.")]
    elif not rows:
        parts = [t("No points yet. They move when two or more people play a match: try `/okey join`.")]
    other = latest if season == ALL_TIME else ALL_TIME
    switches = [button(t("This season") if other else t("All time"), control_id("standings", game, other, 0))]
    switches += [
        button(t(wording.title), control_id("standings", name, season, 0))
        for name, wording in WORDINGS.items()
        if name != game
    ]
    title = t("### 🏅 {game} league · {season}", game=t(WORDINGS[game].title), season=season_title(t, season))
    paging = pager(t, control_id("standings", game, season), page, len(rows) > (page + 1) * PAGE)
    return Screen(lines(title, *parts), [paging, switches])


def _history(t: Translator, history: list[tuple[float, int]]) -> Attachment:
    totals = [0, *(points for _, points in history)]
    first, last = (datetime.fromtimestamp(history[at][0], UTC).date() for at in (0, -1))
    ends = (format_date(first, "short", t.language), format_date(last, "short", t.language))
    alt = t(
        "League points from {first} to {last}: lowest {low}, highest {high}, now {now}.",
        first=ends[0],
        last=ends[1],
        low=min(totals),
        high=max(totals),
        now=totals[-1],
    )
    return Attachment("points.png", to_png(chart([totals], ends)), alt)


def _feat_count(t: Translator, held: list[Feat]) -> str:
    return t("🎖️ Feats: {held} of {all}", held=len(held), all=len(FEATS))


def profile_screen(
    t: Translator,
    players: Players,
    player: int,
    game: str,
    profile: Profile,
    pictures: bool,
    tournaments: Sequence[str] = (),
    scores: Scores | None = None,
    more: Sequence[str | None] = (),
) -> Screen:
    parts = [f"### {name_of(t, players, player)} · {t(WORDINGS[game].title)}"]
    if len(players.namesakes(player)) > 1:
        parts.append(words.small(f"<@{players[player].user}>"))
    if row := profile.standing:
        parts += [
            t("Place {place} of all time, with **{points}**", place=row.place, points=words.signed(row.points)),
            standing_figures(t, game, row),
            *([words.small(t(HIGH_IS_GOOD))] if scores else []),
            *rates(t, row, scores),
            t("Okey finishes: {okey} · pairs finishes: {pairs}", okey=row.okey_wins, pairs=row.pairs_wins),
        ]
        if not scores:
            parts.append(t.plural("Best streak: {n} win", "Best streak: {n} wins in a row", profile.best_streak))
    else:
        parts.append(t("No league hands yet."))
    if tournaments:
        parts.append(
            t.plural(
                "🏆 {n} tournament won: {name}",
                "🏆 {n} tournaments won, the latest: {name}",
                len(tournaments),
                name=words.escape(tournaments[0]),
            )
        )
    if profile.feats:
        parts += [_feat_count(t, profile.feats), words.small(feat_names(t, profile.feats))]
    if profile.rivalries:
        parts.append(head_to_head(t, scores))
    for rivalry in profile.rivalries[:_RIVALS]:
        hands = t.plural("{n} hand", "{n} hands", rivalry.hands)
        parts.append(f"- {name_of(t, players, rivalry.rival)}: {balance(rivalry, scores)} · {hands}")
    parts.append(words.and_more(t, len(profile.rivalries) - _RIVALS))
    parts.append(
        t(
            "Alone against computer players: {wins} won of {hands}",
            wins=profile.practice_wins,
            hands=profile.practice_hands,
        )
    )
    parts += filter(None, more)
    picture = _history(t, profile.history) if profile.history else None
    rows = [[button(t("Feats"), control_id("feats", player), emoji="🎖️")]]
    if picture and not pictures:
        return Screen(lines(*parts, picture.alt), rows)
    return Screen(lines(*parts), rows, picture)


def feats_screen(t: Translator, players: Players, player: int, held: list[Feat]) -> Screen:
    parts = [f"### {name_of(t, players, player)}", _feat_count(t, held)]
    for feat in sorted(FEATS, key=lambda feat: feat not in held):
        name, takes = WORDS[feat]
        parts += [f"✅ **{t(name)}**" if feat in held else f"▫️ {t(name)}", words.small(t(takes))]
    return Screen(lines(*parts, t("Only hands that you play yourself count.")))


async def leaders_of(store: Store, server: int, season: int) -> dict[str, list[Standing]]:
    """For each game in which anyone scored, those in its first three places."""
    found = {game: await store.league.standings(server, game, season) for game in WORDINGS}
    return {game: [row for row in rows if row.place <= 3 and _has_leader(rows)] for game, rows in found.items() if rows}


def podium_text(
    t: Translator, players: Players, season: int, leaders: dict[str, list[Standing]], names_next: bool = True
) -> str:
    parts = [t("### Season {number} is over", number=season)]
    for game, rows in leaders.items():
        parts += [f"**{t(WORDINGS[game].title)}**", *(_row(t, players, game, row) for row in rows[:_ON_PODIUM])]
        parts.append(words.and_more(t, len(rows) - _ON_PODIUM) if rows else t("Nobody is above zero, so nobody wins."))
    if not leaders:
        parts.append(t("Nobody scored in it."))
    return lines(*parts, t("Season {number} begins now.", number=season + 1) if names_next else None)
