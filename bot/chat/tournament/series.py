"""A regular night's standings."""

from bot.chat.core.controls import control
from bot.chat.core.request import Request
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Screen, control_id, lines, pager
from bot.hall.tournament.regular_nights import RegularNights
from bot.text import words
from bot.text.i18n import Translator
from data.players import Players
from okey.table.refusal import Refused, Why
from okey.tournament.series import SeriesLine, series_standings

_PAGE = 15


@control("cup-series")
async def _standings(request: Request, id: str, page: str) -> None:
    t, nights = request.t, await request.service(RegularNights).stored.nights_with(request.server, int(id))
    if not nights:
        raise Refused(Why.NO_TOURNAMENT)
    ranked = await request.hall.search_pools.now(series_standings, nights)
    await request.replace(series_screen(t, request.store.players, int(id), nights[-1].name, ranked, int(page)))


def series_screen(t: Translator, players: Players, id: int, name: str, ranked: list[SeriesLine], page: int) -> Screen:
    last = max(0, len(ranked) - 1) // _PAGE
    shown = max(0, min(page, last))
    rows = (
        f"{words.place(line.place)} {name_of(t, players, line.player)} **{line.points}** · "
        + t("nights {nights} · wins {wins}", nights=line.nights, wins=line.wins)
        for line in ranked[shown * _PAGE : (shown + 1) * _PAGE]
    )
    how = t("A night gives 1 point for playing, and 1 for each entrant who finishes below you.")
    text = lines(
        f"### 🏆 {words.escape(name)} · {t('All nights')}",
        *rows,
        words.small(how) if ranked else t("No round has been played."),
    )
    return Screen(text, [pager(t, control_id("cup-series", id), shown, shown < last)])
