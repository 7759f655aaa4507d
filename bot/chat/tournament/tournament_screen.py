"""A tournament's one message: its sign-up, then its round, tables and standings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages.screen import GOOD, PRIMARY, Row, Screen, button, control_id, lines
from bot.chat.tournament.standings_screen import final_note, naming, standing_line
from bot.text import words
from bot.text.i18n import Translator
from bot.text.options import differences
from bot.text.refusals import explain
from bot.text.table.lobby import FRIENDLY
from bot.text.tournament.words import CAUSES, DUPLICATE, entrant_name, format_text
from data.players import Players
from data.settings.settings import ServerSettings
from okey.table.refusal import Refusal
from okey.table.state import TableState
from okey.tournament import rounds, tables
from okey.tournament.standings import standings
from okey.tournament.state import FEWEST_PEOPLE, Meeting, Round, Tournament

_LEADERS = 10
_TABLES_WITH_NAMES = 5
_ROOM_FOR_NAMES = 2500


class Evening(NamedTuple):
    """All that the message shows."""

    t: Translator
    cup: Tournament
    players: Players
    settings: ServerSettings
    tables: Sequence[TableState | None]
    """Those of the round in play that are open."""
    obstacle: Refusal | None


def _entered(evening: Evening) -> str:
    t, cup = evening.t, evening.cup
    names: list[str] = []
    for entrant in range(len(cup.entrants)):
        if sum(map(len, names)) < _ROOM_FOR_NAMES:
            names.append(entrant_name(cup, entrant, naming(t, evening.players)))
    count = t.plural("**{n} person has entered.**", "**{n} people have entered.**", len(cup.people))
    return lines(count, ", ".join(names), words.and_more(t, len(cup.entrants) - len(names)))


def _sign_up(evening: Evening) -> list[str | None]:
    t, cup = evening.t, evening.cup
    rules = cup.game.rules(**{name: value for name, value in cup.options.items() if name not in cup.rules.LENGTH})
    friendly = tables.why_friendly(cup, evening.settings)
    counts = t(FRIENDLY[friendly]) if friendly else t("🏅 Its hands count for the league.")
    when = t("A moderator starts it, once there are {least} people.", least=FEWEST_PEOPLE)
    if cup.missed_start:
        when = t("I was offline at its start time. Everyone is still entered, and a moderator can start it.")
    if cup.starts_at:
        time = f"<t:{round(cup.starts_at)}:F> ({words.relative(cup.starts_at)})"
        when = t("It starts {when}, if there are {least} people.", when=time, least=FEWEST_PEOPLE)
    pairs = t("Name a partner with `/tournament join`, or press **Join** and be given one.")
    return [
        *(f"- {difference}" for difference in differences(t, cup.game_name, rules)),
        when,
        pairs if cup.rules.teams else None,
        _entered(evening),
        words.small(t(DUPLICATE) if cup.duplicate else counts),
        words.small(t("The last ties go to a lot, sealed as `{seal}`.", seal=cup.seal[:16])),
    ]


def _progress(t: Translator, cup: Tournament, meeting: Meeting, state: TableState | None) -> str:
    if meeting.results is not None or (meeting.table and state is None):
        return t("finished")
    if state is None or state.match is None:
        return t("getting ready")
    return t("hand {number} of {hands}", number=min(cup.hands, state.hand), hands=cup.hands)


def _round(evening: Evening, round: Round) -> list[str | None]:
    t, cup, name = evening.t, evening.cup, naming(evening.t, evening.players)
    title = t("Final") if round.is_final else t("Round {round} of {rounds}", round=len(cup.played), rounds=cup.rounds)
    if not round.is_open:
        obstacle = f"⚠️ {explain(t, evening.obstacle)}" if evening.obstacle else None
        return [f"**{title}** · {t('I am setting up the tables.')}", obstacle]
    clock = t("Time is up {when}.", when=words.relative(round.ends_at))
    told: list[str | None] = [
        f"**{title}** · {t('Time is up: the last hands are being played.') if round.is_hurried else clock}"
    ]
    if round.is_final and len(cup.played) <= cup.rounds:
        told.append(words.small(t("Too few were left for two tables, so the rounds ended early.")))
    for number, (meeting, state) in enumerate(zip(round.meetings, evening.tables, strict=True), 1):
        told.append(f"`{number}` <#{meeting.channel}> · {_progress(t, cup, meeting, state)}")
        if len(round.meetings) <= _TABLES_WITH_NAMES:
            told.append(words.small(", ".join(" & ".join(map(name, players)) for players in meeting.players)))
    if round.commitment:
        told.append(words.small(t("This round's deals are sealed as `{seal}`.", seal=round.commitment[:16])))
    return told


def _between(evening: Evening) -> list[str | None]:
    t, cup = evening.t, evening.cup
    if cup.is_over:
        ended = t("**It is over.**") if cup.stage == "finished" else t("**It was called off.**")
        return [f"{ended} {t(CAUSES[cup.cause])}" if cup.cause else ended]
    if not cup.played or (closed_at := cup.played[-1].closed_at) is None:
        return [t("I am setting up the tables.")]
    when, number = words.relative(closed_at + rounds.BREAK_SECONDS), len(cup.played)
    if rounds.what_is_next(cup) == "end":
        return [
            t(
                "**Round {round} is over.** Unless more people press **Join**, the night ends {when}.",
                round=number,
                when=when,
            )
        ]
    return [t("**Round {round} is over.** Play goes on {when}.", round=number, when=when)]


def _leaders(evening: Evening) -> list[str | None]:
    t, cup = evening.t, evening.cup
    if not any(meeting.results or meeting.deals for round in cup.played for meeting in round.meetings):
        return []
    ranked = standings(cup)
    shown = (standing_line(t, cup, line, evening.players) for line in ranked[:_LEADERS])
    return [f"**{t('Standings')}**", *shown, words.and_more(t, len(ranked) - _LEADERS), final_note(t, ranked)]


def _buttons(t: Translator, cup: Tournament) -> Row:
    join = button(t("Join"), control_id("cup-join", cup.id), PRIMARY)
    leave = button(t("Leave"), control_id("cup-leave", cup.id))
    ranks = button(t("Standings"), control_id("cup-standings", cup.id, 0))
    if cup.stage == "sign-up":
        return [join, leave, button(t("Start"), control_id("cup-start", cup.id), GOOD)]
    if cup.stage == "running":
        return [join, ranks, leave]
    return [ranks, button(t("Export"), control_id("cup-export", cup.id))] if cup.played else []


def tournament_screen(evening: Evening) -> Screen:
    t, cup = evening.t, evening.cup
    head = [f"### 🏆 {words.escape(cup.name)}", format_text(t, cup)]
    if cup.stage == "sign-up":
        return Screen(lines(*head, *_sign_up(evening)), [_buttons(t, cup)])
    now = _round(evening, cup.in_play) if cup.in_play else _between(evening)
    notes = [t(DUPLICATE)] * (cup.duplicate and not cup.is_over)
    if cup.stage == "running":
        notes.append(t("Entry is still open.") if cup.takes_entries else t("Entry is closed."))
        notes.append(t("**Join** shows your table, or brings you back if you are sitting out."))
    return Screen(
        lines(*head, *now, *_leaders(evening), words.small(" ".join(notes)) if notes else None), [_buttons(t, cup)]
    )
