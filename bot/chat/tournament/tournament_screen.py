"""A tournament's one message: its sign-up, then its round, tables and standings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages.screen import GOOD, PRIMARY, Row, Screen, button, control_id, lines
from bot.chat.tournament.standings_screen import final_note, naming, series_button, standing_line
from bot.text import words
from bot.text.i18n import Translator
from bot.text.options import differences
from bot.text.refusals import explain
from bot.text.table.lobby import FRIENDLY
from bot.text.tournament.words import CAUSES, DUPLICATE, REPEATS, entrant_name, format_text, table_progress
from data.players import Players
from data.settings.settings import ServerSettings
from okey.table.refusal import Refusal
from okey.table.state import TableState
from okey.tournament import rounds, tables
from okey.tournament.standings import standings
from okey.tournament.state import FEWEST_PEOPLE, Round, Tournament

_LEADERS = 10
_TABLES_WITH_NAMES = 5
_ROOM_FOR_NAMES = 2500


class TournamentSnapshot(NamedTuple):
    """All that the message shows."""

    t: Translator
    tournament: Tournament
    players: Players
    settings: ServerSettings
    tables: Sequence[TableState | None]
    """Those of the round in play that are open."""
    obstacle: Refusal | None


def _entered(snapshot: TournamentSnapshot) -> str:
    t, tournament = snapshot.t, snapshot.tournament
    names: list[str] = []
    for entrant in range(len(tournament.entrants)):
        if sum(map(len, names)) < _ROOM_FOR_NAMES:
            names.append(entrant_name(tournament, entrant, naming(t, snapshot.players)))
    count = t.plural("**{n} person has entered.**", "**{n} people have entered.**", len(tournament.people))
    return lines(count, ", ".join(names), words.and_more(t, len(tournament.entrants) - len(names)))


def _sign_up(snapshot: TournamentSnapshot) -> list[str | None]:
    t, tournament = snapshot.t, snapshot.tournament
    rules = tournament.game.rules(
        **{name: value for name, value in tournament.options.items() if name not in tournament.rules.LENGTH}
    )
    friendly = tables.why_friendly(tournament, snapshot.settings)
    counts = t(FRIENDLY[friendly]) if friendly else t("🏅 Its hands count for the league.")
    if tournament.real_tiles and not snapshot.settings.league_real_tiles:
        counts = t("It stands in the history and in profiles, and moves no league points.")
    when = t("A moderator starts it, once there are {least} people.", least=FEWEST_PEOPLE)
    if tournament.missed_start:
        when = t("I was offline at its start time. Everyone is still entered, and a moderator can start it.")
    if tournament.starts_at:
        time = f"<t:{round(tournament.starts_at)}:F> ({words.relative(tournament.starts_at)})"
        when = t("It starts {when}, if there are {least} people.", when=time, least=FEWEST_PEOPLE)
    pairs = t("Name a partner with `/tournament join`, or press **Join** and be given one.")
    return [
        *(f"- {difference}" for difference in differences(t, tournament.game_name, rules)),
        when,
        t(REPEATS[tournament.repeat]) if tournament.repeat else None,
        pairs if tournament.rules.teams else None,
        _entered(snapshot),
        words.small(t(DUPLICATE) if tournament.duplicate else counts),
        words.small(t("The last ties go to a lot, sealed as `{seal}`.", seal=tournament.seal[:16])),
    ]


def _real_tables(snapshot: TournamentSnapshot, round: Round) -> list[str]:
    """Each table's own pad names its players, so here they are left out of a large round."""
    t, name, parts = snapshot.t, naming(snapshot.t, snapshot.players), []
    for number, pairing in enumerate(round.pairings, 1):
        has_a_bye = len(pairing.entrants) < 2
        progress = t("no opponent this round") if has_a_bye else table_progress(t, snapshot.tournament, pairing, None)
        parts.append(f"`{number}` {progress}")
        if has_a_bye or len(round.pairings) <= _TABLES_WITH_NAMES:
            parts.append(words.small(", ".join(" & ".join(map(name, players)) for players in pairing.players)))
    return parts


def _round(snapshot: TournamentSnapshot, round: Round) -> list[str | None]:
    t, tournament, name = snapshot.t, snapshot.tournament, naming(snapshot.t, snapshot.players)
    title = (
        t("Final")
        if round.is_final
        else t("Round {round} of {rounds}", round=len(tournament.played), rounds=tournament.rounds)
    )
    if tournament.real_tiles:
        return [
            f"**{title}** · {t('Each table keeps its score pad, and hands it in.')}",
            *_real_tables(snapshot, round),
        ]
    if not round.is_open:
        obstacle = f"⚠️ {explain(t, snapshot.obstacle)}" if snapshot.obstacle else None
        return [f"**{title}** · {t('I am setting up the tables.')}", obstacle]
    clock = t("Time is up {when}.", when=words.relative(round.ends_at))
    parts: list[str | None] = [
        f"**{title}** · {t('Time is up: the last hands are being played.') if round.is_hurried else clock}"
    ]
    if round.is_final and len(tournament.played) <= tournament.rounds:
        parts.append(words.small(t("Too few were left for two tables, so the rounds ended early.")))
    for number, (pairing, state) in enumerate(zip(round.pairings, snapshot.tables, strict=True), 1):
        parts.append(f"`{number}` <#{pairing.channel}> · {table_progress(t, tournament, pairing, state)}")
        if len(round.pairings) <= _TABLES_WITH_NAMES:
            parts.append(words.small(", ".join(" & ".join(map(name, players)) for players in pairing.players)))
    if round.commitment:
        parts.append(words.small(t("This round's deals are sealed as `{seal}`.", seal=round.commitment[:16])))
    return parts


def _between(snapshot: TournamentSnapshot) -> list[str | None]:
    t, tournament = snapshot.t, snapshot.tournament
    if tournament.cause == "one table":
        return [t(CAUSES[tournament.cause])]
    if tournament.is_over:
        ended = t("**It is over.**") if tournament.stage == "finished" else t("**It was called off.**")
        return [f"{ended} {t(CAUSES[tournament.cause])}" if tournament.cause else ended]
    if not tournament.played or (closed_at := tournament.played[-1].closed_at) is None:
        return [t("I am setting up the tables.")]
    when, number = words.relative(closed_at + rounds.BREAK_SECONDS), len(tournament.played)
    if rounds.what_is_next(tournament) == "end":
        return [
            t(
                "**Round {round} is over.** Unless more people press **Join**, the night ends {when}.",
                round=number,
                when=when,
            )
        ]
    return [t("**Round {round} is over.** Play goes on {when}.", round=number, when=when)]


def _leaders(snapshot: TournamentSnapshot) -> list[str | None]:
    t, tournament = snapshot.t, snapshot.tournament
    if not any(pairing.results or pairing.deals for round in tournament.played for pairing in round.pairings):
        return []
    ranked = standings(tournament)
    shown = (standing_line(t, tournament, line, snapshot.players) for line in ranked[:_LEADERS])
    return [f"**{t('Standings')}**", *shown, words.and_more(t, len(ranked) - _LEADERS), final_note(t, ranked)]


def _buttons(t: Translator, tournament: Tournament) -> Row:
    join = button(t("Join"), control_id("cup-join", tournament.id), PRIMARY)
    leave = button(t("Leave tournament"), control_id("cup-leave", tournament.id))
    ranks = button(t("Standings"), control_id("cup-standings", tournament.id, 0))
    if tournament.stage == "sign-up":
        return [
            join,
            leave,
            button(t("Start"), control_id("cup-start", tournament.id), GOOD),
            *series_button(t, tournament),
        ]
    if tournament.stage == "running":
        return [join, ranks, leave]
    return [ranks, button(t("Export"), control_id("cup-export", tournament.id))] if tournament.played else []


def tournament_screen(snapshot: TournamentSnapshot) -> Screen:
    t, tournament = snapshot.t, snapshot.tournament
    head = [f"### 🏆 {words.escape(tournament.name)}", format_text(t, tournament)]
    if tournament.stage == "sign-up":
        return Screen(lines(*head, *_sign_up(snapshot)), [_buttons(t, tournament)])
    now = _round(snapshot, tournament.in_play) if tournament.in_play else _between(snapshot)
    notes = [t(DUPLICATE)] * (tournament.duplicate and not tournament.is_over)
    if tournament.stage == "running":
        notes.append(t("Entry is still open.") if tournament.takes_entries else t("Entry is closed."))
        notes.append(t("**Join** shows your table, or brings you back if you are sitting out."))
    return Screen(
        lines(*head, *now, *_leaders(snapshot), words.small(" ".join(notes)) if notes else None),
        [_buttons(t, tournament)],
    )
