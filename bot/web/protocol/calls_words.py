"""What the page says of calls."""

from bot.text.i18n import N_

CALLS_WORDS = {
    "callForPlayers": N_("Call for players"),
    "tableIsReady": N_("Your table with people is ready."),
    "goToTable": N_("Go to the table"),
    "notifyMe": N_("Notify me of my turn"),
}
