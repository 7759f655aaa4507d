"""Luck and skill, on a match's page and on a profile."""

from bot.hall.luck.cards import LuckCards
from bot.text import luck as said
from bot.text.learn.drills import deck_text
from bot.web.club.visit import Visit
from bot.web.protocol.club_messages import ClubRow, ClubSection
from okey.table.luck import FEWEST_HANDS, periods
from okey.table.state import TableState


async def match_luck(visit: Visit, state: TableState) -> list[ClubSection]:
    """The reader's own card."""
    t, card = visit.t, await visit.hall.services[LuckCards].card(state, visit.me)
    if card is None:
        return []
    if card.total is None:
        return [ClubSection(title=t(said.TITLE), rows=[], empty=t(said.WITHHELD))]
    notes = said.details(t, card.total)
    if card.deck.due:
        notes.append(f"{deck_text(t, card.deck.size, card.deck.due)} /learn")
    return [ClubSection(title=said.card_title(t, card.hands), rows=[], notes=[said.verdict(t, card.total), *notes])]


async def luck_over_time(visit: Visit, player: int, game: str) -> list[ClubSection]:
    t, sections = visit.t, []
    for hands in await visit.hall.services[LuckCards].history(player, game):
        spans = (said.period_words(t, hands[0].scoring, span) for span in periods(hands))
        notes = [*said.history_lines(t, hands), *[said.interval_note(t)] * (len(hands) >= FEWEST_HANDS)]
        rows = [ClubRow(title=name, note=figures) for name, figures in spans]
        sections.append(ClubSection(title=said.history_title(t, hands), rows=rows, notes=notes))
    return sections
