"""The words of the standings, in chat and on the club's pages."""

from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.table.results import rating_text
from data.league.ledger import ALL_TIME
from data.league.scores import Scores
from data.league.standings import Rivalry, Standing

HIGH_IS_GOOD = N_("More league points are better. You gain them by scoring lower than your opponents.")


def standing_figures(t: Translator, game: str, row: Standing) -> str:
    figures = [t.plural("{n} hand", "{n} hands", row.hands)]
    if not WORDINGS[game].shows_scores:
        figures.append(t.plural("{n} win", "{n} wins", row.wins))
    elif row.matches_played:
        won = row.matches_won
        figures.append(t.plural("won {won} of {n} match", "won {won} of {n} matches", row.matches_played, won=won))
    if row.rating:
        figures.append(t("rating {rating}", rating=rating_text(row.rating.shown, row.rating.provisional)))
    return " · ".join(figures)


def _percent(part: int, whole: int) -> int:
    return round(100 * part / max(1, whole))


def rates(t: Translator, row: Standing, scores: Scores | None) -> list[str]:
    """Here and below, `scores` is given for a game in which few hands are won and every score counts."""
    if scores is None:
        return [t("Win rate: {percent}%", percent=_percent(row.wins, row.hands))]
    parts = []
    if scores.hands:
        parts.append(
            t("Average score: **{points}** a hand (lower is better)", points=round(scores.total / scores.hands))
        )
    if scores.could_open:
        parts.append(t("Opens in {percent}% of hands", percent=_percent(scores.opened, scores.could_open)))
    return [*parts, t("Finishes {percent}% of hands", percent=_percent(row.wins, row.hands))]


def head_to_head(t: Translator, scores: Scores | None) -> str:
    return t("**Head to head** (net league points)") if scores else t("**Head to head** (hands won by each)")


def balance(rivalry: Rivalry, scores: Scores | None) -> str:
    return words.signed(scores.against[rivalry.rival]) if scores else f"{rivalry.wins}–{rivalry.losses}"


def season_title(t: Translator, season: int) -> str:
    return t("all time") if season == ALL_TIME else t("season {number}", number=season)
