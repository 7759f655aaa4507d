"""What chat and the page both say of a pad."""

from collections.abc import Sequence

from bot.text.games import WORDINGS
from bot.text.i18n import N_, Translator
from bot.text.names import player_name
from bot.text.table.lobby import FRIENDLY
from bot.text.tournament.words import fixture_name
from data.players import Players
from okey.pad import steps
from okey.pad.entry import Doubling, kind_of
from okey.pad.state import Pad
from okey.table.server_rules import ServerRules
from okey.table.state import Friendly

DOUBLINGS: dict[Doubling, str] = {
    "okey": N_("With the okey"),
    "pairs": N_("With pairs"),
    "elden": N_("At once (elden)"),
    "red_black": N_("Red or black indicator"),
    "one_colour": N_("One colour"),
}
COLOURS = (N_("Red"), N_("Yellow"), N_("Blue"), N_("Black"))
WHO_FINISHED = N_("Who finished hand {number}?")
NOBODY = N_("Nobody")
WHO_SHOWED = N_("Who showed the indicator's twin?")
ENTERED_ONCE = N_("That hand was on the sheet already, so it counts once.")
UNDO_HAND = N_("Undo hand {number}")
ENTER_AS = N_("Enter it as hand {number}")
_FRIENDLY: dict[Friendly, str] = {
    **FRIENDLY,
    "real tiles": N_("It stands in the history and in profiles, and moves no league points."),
    "unconfirmed": N_("No member who lost has confirmed it, so no league points move."),
}


def names_on(t: Translator, players: Players, pad: Pad) -> list[str]:
    return [player_name(t, players, player) for player in pad.people]


def title(t: Translator, pad: Pad) -> str:
    game = "Banko" if kind_of(pad.rules) == "banko" else t(WORDINGS[pad.game_name].title)
    return " · ".join([t("Score pad"), game, *([fixture_name(t, pad.fixture)] if pad.fixture else [])])


def _stakes(t: Translator, pad: Pad, server_rules: ServerRules) -> str:
    friendly = pad.friendly if pad.is_closed else steps.why_friendly(pad, server_rules)
    if friendly:
        return t(_FRIENDLY[friendly])
    if pad.is_closed:
        return t("🏅 It counts for the league.")
    return t("🏅 It counts for the league once a member who did not win confirms it.")


def status(t: Translator, pad: Pad, names: Sequence[str]) -> str | None:
    """What the pad waits for, if that is not just the next hand."""
    if pad.stage == "dropped":
        return t("It was closed without a hand, so nothing is kept.")
    if pad.stage == "kept":
        return t("Finished. It is match {number} in `/league history`.", number=pad.match)
    if pad.stage == "waiting":
        losers = [names[pad.people.index(player)] for player in pad.confirmers()]
        return t("Handed in. It waits for {names} to press **Confirm** in Discord.", names=t.either(losers))
    if pad.sheet().match.over or not pad.takes_a_hand():
        return t("By the rules, the match is over. **Finish** closes the pad.")
    return None


def notes(t: Translator, pad: Pad, names: Sequence[str], server_rules: ServerRules) -> list[str]:
    rules, told = pad.rules, []
    if pad.stage == "dropped":
        return []
    if rules.teams:
        told.append(f"{names[0]} & {names[2]} – {names[1]} & {names[3]}. {t('Partners share one score.')}")
    if rules.first_points:
        told.append(t("Everyone began with {points}.", points=rules.first_points))
    if rules.gain < 0:
        told.append(t("The lowest total wins."))
    return [*told, _stakes(t, pad, server_rules)]


def record(t: Translator, played: int, won: int) -> str | None:
    """For a profile."""
    if not played:
        return None
    return t.plural("**Real tiles:** {n} match, {won} won", "**Real tiles:** {n} matches, {won} won", played, won=won)
