"""A tournament's standings in full, and its podium."""

from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Attachment, Component, Screen, button, control_id, lines, pager
from bot.chat.pictures.canvas import drawable, to_png
from bot.chat.pictures.podium import Step, podium
from bot.text import words
from bot.text.i18n import Translator
from bot.text.names import player_name
from bot.text.table.seats import Naming
from bot.text.tournament.words import CAUSES, decimal, entrant_name, entrant_note, score_text
from data.players import Players
from okey.tournament.standings import Line, standings, winners
from okey.tournament.state import Tournament

_PAGE = 12


def naming(t: Translator, players: Players) -> Naming:
    return lambda player: name_of(t, players, player)


def standing_line(t: Translator, tournament: Tournament, line: Line, players: Players) -> str:
    mark = words.place(line.place) if tournament.stage == "finished" else f"`{line.place}`"
    note = entrant_note(t, tournament, line.entrant)
    text = f"{mark} {entrant_name(tournament, line.entrant, naming(t, players))} **{score_text(t, line)}**"
    return text + " 🏁" * line.in_final + (f" ({note})" if note else "")


def _ties(t: Translator, line: Line) -> str:
    figures = t(
        "hand points {margin} · opponents {opponents} · entrant {number}",
        margin=decimal(t, line.margin, signed=True),
        opponents=decimal(t, line.opponents),
        number=line.entrant + 1,
    )
    return words.small(figures)


def final_note(t: Translator, ranked: list[Line]) -> str | None:
    return words.small(t("🏁 The final decided these places.")) if any(line.in_final for line in ranked) else None


def series_button(t: Translator, tournament: Tournament) -> list[Component]:
    return [button(t("All nights"), control_id("cup-series", tournament.id, 0))] if tournament.repeat else []


def standings_screen(t: Translator, tournament: Tournament, players: Players, page: int) -> Screen:
    ranked, title = standings(tournament), f"### 🏆 {words.escape(tournament.name)}"
    last = max(0, len(ranked) - 1) // _PAGE
    page = max(0, min(page, last))
    shown, rows = (
        ranked[page * _PAGE : (page + 1) * _PAGE],
        [pager(t, control_id("cup-standings", tournament.id), page, page < last)] if last else [],
    )
    rows += [series_button(t, tournament)] if tournament.repeat else []
    if tournament.lot is None:
        names = (f"`{line.place}` {entrant_name(tournament, line.entrant, naming(t, players))}" for line in shown)
        return Screen(lines(title, t("No round has been played."), *names), rows)
    parts = [text for line in shown for text in (standing_line(t, tournament, line, players), _ties(t, line))]
    ties = t(
        "Ties go to hand points against the table's mean, then to opponents' mean score, then to the lowest SHA-256 of "
        "the lot, a space and the entrant's number. The lot is `{lot}`.",
        lot=tournament.lot,
    )
    called_off = t("**It was called off.**") if tournament.stage == "cancelled" else None
    return Screen(lines(title, called_off, *parts, final_note(t, shown), words.small(ties)), rows)


def podium_screen(t: Translator, tournament: Tournament, players: Players, pictures: bool) -> Screen:
    ranked, name = standings(tournament), naming(t, players)

    def drawn(player: int) -> str:
        return drawable(player_name(t, players, player)) or drawable(t("Player {number}", number=player)) or "?"

    champions = [
        f"<@{players[player].user}>" if players[player].user else name(player) for player in winners(tournament)
    ]
    text = lines(
        t.plural(
            "### 🏆 {names} wins {tournament}",
            "### 🏆 {names} win {tournament}",
            len(champions),
            names=t.all_of(champions),
            tournament=words.escape(tournament.name),
        ),
        *(standing_line(t, tournament, line, players) for line in ranked[:4]),
        final_note(t, ranked),
        words.small(t(CAUSES[tournament.cause])) if tournament.cause else None,
    )
    picture = None
    if pictures:
        # After a final, the rounds' scores would seem to contradict the steps.
        top = [
            (tournament.entrants[line.entrant].players, "" if line.in_final else score_text(t, line))
            for line in ranked[:3]
        ]
        png = to_png(
            podium(drawable(tournament.name), [Step(tuple(map(drawn, people)), score) for people, score in top])
        )
        alt = "; ".join(
            f"{place}. {' & '.join(player_name(t, players, player) for player in people)}"
            for place, (people, _) in enumerate(top, 1)
        )
        picture = Attachment("podium.png", png, alt)
    return Screen(
        text, [[button(t("Standings"), control_id("cup-standings", tournament.id, 0))]], picture, notifies=True
    )


def corrected_podium(t: Translator, tournament: Tournament, players: Players) -> Screen:
    screen = podium_screen(t, tournament, players, pictures=False)
    why = t("An admin has voided play in this tournament. This podium replaces the earlier one.")
    return screen._replace(text=lines(screen.text, why))
