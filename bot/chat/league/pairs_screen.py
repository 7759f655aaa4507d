"""The season's most one-sided pairs, for moderators. It gives figures, and draws no conclusion."""

from bot.chat.messages.names import name_of
from bot.chat.messages.screen import Screen, lines
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.standings import season_title
from data.league.pairs import OneSided
from data.players import Players

_PAIRS, _MATCHES = 8, 5
_LONGEST = 1900
"""A message holds 2,000 characters."""


def _pair(t: Translator, players: Players, pair: OneSided) -> str:
    taker, giver = name_of(t, players, pair.taker), name_of(t, players, pair.giver)
    gained = t("{taker} **{points}** from {giver}", taker=taker, giver=giver, points=words.signed(pair.points))
    hands = t("Hands: {won}–{lost}", won=pair.hands_for, lost=pair.hands_against)
    matches = t("Matches: {numbers}", numbers=", ".join(map(str, pair.matches[:_MATCHES])))
    more = words.and_more(t, len(pair.matches) - _MATCHES)
    return lines(gained, words.small(f"{hands} · {matches} {more}".rstrip()))


def _text(t: Translator, players: Players, season: int, pairs: dict[str, list[OneSided]], most: int) -> str:
    parts: list[str | None] = [t("### One-sided pairs · {season}", season=season_title(t, season))]
    for game, found in pairs.items():
        if found:
            parts += [f"**{t(WORDINGS[game].title)}**", *(_pair(t, players, pair) for pair in found[:most])]
            parts.append(words.and_more(t, len(found) - most))
    if not any(pairs.values()):
        return lines(*parts, t("Nobody is ahead of anyone else in this season's hands."))
    return lines(
        *parts,
        t("Skill and luck make one-sided pairs too. To see a match's hands, give its number to `/league history`."),
    )


def pairs_screen(t: Translator, players: Players, season: int, pairs: dict[str, list[OneSided]]) -> Screen:
    """As many of each game's pairs as fit."""
    texts = (_text(t, players, season, pairs, most) for most in range(_PAIRS, 0, -1))
    return Screen(next(text for text in texts if len(text.encode("utf-16-le")) <= 2 * _LONGEST))
