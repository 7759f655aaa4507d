"""The words of a tournament."""

from collections.abc import Sequence
from fractions import Fraction

from babel.numbers import format_decimal, format_percent

from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.table.seats import Naming
from okey.table.state import HURRIED_SECONDS, Fixture, TableState
from okey.tournament.standings import Line
from okey.tournament.state import FINAL_FROM, Cause, Pairing, Repeat, Tournament

DUPLICATE = N_(
    "Duplicate: every table gets the same deals, and you are scored against those who held your rack. Friends can "
    "still message each other, and moderators can open the private threads, so these matches are friendlies."
)
LEAVING_A_ROUND = N_(
    "If you leave, the computer plays your seat, you come last in this round, and you sit out until you join again."
)
CAUSES: dict[Cause, str] = {
    "moderator": N_("A moderator called it off."),
    "too few": N_("There were too few people to play on."),
    "no moves": N_("Nobody made a move, so there is no winner."),
    "lapsed": N_("Nobody started it within 60 days."),
    "no threads": N_("I could not make a thread for every table."),
    "channel gone": N_("Its channel is gone."),
    "one table": N_("There were too few for a tournament, so those who came play at one table."),
    "missed": N_("I was offline at its start time."),
}
REPEATS: dict[Repeat, str] = {
    "weekly": N_("🔁 It comes round every week."),
    "monthly": N_("🔁 It comes round every month."),
}


def format_text(t: Translator, tournament: Tournament) -> str:
    parts = [
        t(WORDINGS[tournament.game_name].title),
        t.plural("{n} round", "{n} rounds", tournament.rounds),
        t.plural("{n} hand a round", "{n} hands a round", tournament.hands),
    ]
    if tournament.real_tiles:
        parts.append(t("real tiles"))
    if tournament.final is None:
        parts.append(t("a final from {number} people", number=FINAL_FROM))
    return " · ".join([*parts, *[t("a final")] * bool(tournament.final)])


def table_name(t: Translator, round: int, table: int, is_final: bool) -> str:
    return t("Final") if is_final else t("Round {round}, table {table}", round=round, table=table)


def fixture_name(t: Translator, fixture: Fixture) -> str:
    return table_name(t, fixture.round, fixture.number, fixture.is_final)


def table_progress(t: Translator, tournament: Tournament, pairing: Pairing, state: TableState | None) -> str:
    if pairing.results is not None or (pairing.table and state is None):
        return t("finished")
    if tournament.real_tiles:
        return t("in play")
    if state is None or state.match is None:
        return t("getting ready")
    return t("hand {number} of {hands}", number=min(tournament.hands, state.hand), hands=tournament.hands)


def entrant_name(tournament: Tournament, entrant: int, name: Naming) -> str:
    return " & ".join(map(name, tournament.entrants[entrant].players))


def decimal(t: Translator, number: Fraction, signed: bool = False) -> str:
    return format_decimal(float(number), "+0.##;−0.##" if signed and number else "0.##", t.language)


def score_text(t: Translator, line: Line) -> str:
    if line.possible is None:
        return str(line.points)
    return format_percent(line.points / line.possible, "0.#%", t.language) if line.possible else "–"


def entrant_note(t: Translator, tournament: Tournament, entrant: int) -> str | None:
    if set(tournament.entrants[entrant].players) <= set(tournament.out):
        return t("removed")
    return None if tournament.playing(entrant) or tournament.is_over else t("sitting out")


def fixture_notice(t: Translator, state: TableState) -> str | None:
    """What the round means for this table just now."""
    if state.fixture is None or state.stage != "playing":
        return None
    if state.is_sealed:
        return t("This hand is over here. Its result comes when every table has finished it.")
    if state.fixture.is_hurried:
        return t(
            "⏱️ The round's time is up: this hand is the last, with {seconds} seconds a turn.", seconds=HURRIED_SECONDS
        )
    return None


def same_racks(t: Translator, state: TableState, hand: int, names: Sequence[str]) -> list[str]:
    """For a duplicate deal's result: how each person's rack fared at the other tables, the best first."""
    fixture = state.fixture
    if fixture is None or fixture.revealed != hand or not fixture.elsewhere:
        return []

    def fared(at: int) -> str:
        points = sorted((table[at] for table in fixture.elsewhere), reverse=state.rules.gain > 0)
        return ", ".join(map(words.signed, points))

    people = [at for at in state.all_seats if state.seat(at).player]
    return [
        t("With the rack of {name}, the other tables scored: {points}", name=names[at], points=fared(at))
        for at in people
    ]
