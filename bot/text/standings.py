"""The words of the standings, in chat and on the club's pages."""

from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.table.results import rating_text
from data.league.ledger import ALL_TIME
from data.league.standings import Standing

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


def season_title(t: Translator, season: int) -> str:
    return t("all time") if season == ALL_TIME else t("season {number}", number=season)
