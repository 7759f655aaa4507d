"""Why a score pad says no."""

from bot.text.i18n import N_
from okey.errors import Rule
from okey.plans import ConfirmReason
from okey.table.refusal import Why

PAD_REFUSALS: dict[Why | Rule | ConfirmReason, str] = {
    Why.NO_PAD: N_("You have no open score pad here. `/yazboz start` opens one."),
    Why.TOO_MANY_PADS: N_("You have {most} score pads open. Finish one first."),
    Why.PAD_IS_NOT_YOURS: N_("Only its players, whoever opened it and moderators can write on this pad."),
    Why.PAD_IS_FINISHED: N_("This pad is finished, so it cannot be changed."),
    Why.PAD_IS_FULL: N_("A pad holds {most} hands. Finish it, and start another."),
    Why.PAD_IS_EMPTY: N_("Enter a hand first. Only a moderator can close a tournament's empty pad."),
    Why.PAD_HAS_CHANGED: N_("The sheet has changed meanwhile. Look at it, and try again."),
    Why.PAD_HAND_DIFFERS: N_("Hand {number} is on the sheet already, with other figures."),
    Why.PAD_PLAYER_IS_OUT: N_("That cannot be: someone would play hand {number} after dropping out, or alone."),
    Why.PAD_NO_SUCH_FINISH: N_("A hand cannot end that way under this pad's rules."),
    Why.PAD_NEEDS_COLOUR: N_("Banko needs the indicator's colour."),
    Why.PAD_NEEDS_SUMS: N_("Someone's left-over sum is missing."),
    Why.PAD_ODD_PENALTY: N_("Penalties are 101 each. For another figure, type over the score."),
    Why.PAD_NOT_YOURS_TO_CONFIRM: N_("An opponent who did not win has to confirm it."),
    Why.PAD_HAS_BOTH: N_("Those two have played in the same match, so they are not one person."),
}
