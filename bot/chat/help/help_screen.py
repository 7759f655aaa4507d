"""A game's rules in short, with the way to the lessons."""

import re

from bot.chat.messages.screen import (
    GOOD,
    Attachment,
    Screen,
    button,
    control_id,
    lines,
)
from bot.chat.pictures.canvas import to_png
from bot.chat.pictures.rows import Laid, rows
from bot.chat.pictures.sprites import look
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.learn.lessons import LEARN
from bot.text.options import SERVER_OPTIONS, Option
from data.settings.settings import ServerSettings
from okey.rules import Rules
from okey.tiles import parse_tile, parse_tiles

_LINK = re.compile(r"https?://[^\s<>`|]+")
_OKEY = parse_tile("R5")
_EXAMPLES = (
    (N_("A run"), "B3 B4 B5 B6"),
    (N_("A set"), "R9 Y9 K9"),
    (N_("Pairs"), "Y2 Y2 K11 K11"),
    (N_("Indicator"), "R4"),
    (N_("Okey"), "R5"),
    (N_("False joker"), "J"),
    (N_("The okey is wild"), "K7 R5 K9"),
    (N_("The false joker is not"), "R4 J R6"),
)


def _as_written(text: str) -> str:
    """Escaping would break a link. Angle brackets keep one as it is, and without a preview."""
    return " ".join(f"<{word}>" if _LINK.fullmatch(word) else words.escape(word, 200) for word in text.split())


def help_screen(
    t: Translator,
    game: str,
    rules: Rules,
    pictures: bool,
    privacy_url: str | None = None,
    terms_url: str | None = None,
    contact: str | None = None,
) -> Screen:
    examples = [(t(caption), parse_tiles(tiles)) for caption, tiles in _EXAMPLES]
    picture = Attachment(
        "help.png",
        to_png(rows([Laid([look(tile, _OKEY) for tile in tiles], caption) for caption, tiles in examples], 72, 28)),
        " ".join(f"{caption}: {words.names(t, tiles, _OKEY)}." for caption, tiles in examples),
    )
    written = (
        [] if pictures else [words.small(f"{caption}: {words.signs(tiles, _OKEY)}") for caption, tiles in examples]
    )
    text = lines(
        f"### {t(WORDINGS[game].title)}",
        *WORDINGS[game].lesson(t, rules),
        *written,
        words.small(t("Type `/okey join` to play, with friends or against computer players.")),
        privacy_url and words.small(t("Privacy policy: {link}", link=_as_written(privacy_url))),
        terms_url and words.small(t("Terms of service: {link}", link=_as_written(terms_url))),
        contact and words.small(t("Report a problem: {contact}", contact=_as_written(contact))),
    )
    others = [button(t(wording.title), control_id("help", name)) for name, wording in WORDINGS.items() if name != game]
    return Screen(text, [[button(t(LEARN), control_id("learn"), GOOD, "🎓"), *others]], picture if pictures else None)


_PLAYERS_CARE_ABOUT = ("turn_seconds", "hints")


_TOLD_IF_SET = ("league_presets", "league_pair_hands", "champion_role", "moderator_role")


def rules_text(t: Translator, options: list[Option], rules: Rules, settings: ServerSettings) -> str:
    parts = [option.line(t, getattr(rules, option.name)) for option in options if option.name not in rules.idle()]
    for option in SERVER_OPTIONS:
        value = option.value(settings)
        if option.name in _PLAYERS_CARE_ABOUT or (value and option.name in _TOLD_IF_SET):
            parts.append(option.line(t, value))
    return lines(*(f"- {line}" for line in parts))
