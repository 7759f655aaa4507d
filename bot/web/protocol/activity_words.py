"""What the page says only inside Discord."""

from bot.text.i18n import N_

ACTIVITY_WORDS = {
    "signingIn": N_("Signing in with Discord…"),
    "askingConsent": N_("If Discord asks, let Okey see your name."),
    "noConsent": N_("Discord did not let Okey see your name, so it cannot seat you."),
    "discordIsSilent": N_("Discord is not answering."),
    "botIsSilent": N_("The Okey bot is not answering."),
    "notSetUp": N_("Whoever hosts this bot has not finished setting up play inside Discord."),
    "tryAgain": N_("Try again"),
    "useLink": N_("You can also play in your browser: type `/okey web` in the channel."),
    "openAgain": N_("Close this Activity, and open it again."),
    "openElsewhere": N_("This table is open in too many other places. Close one of them."),
    "playOn": N_("Discord is not answering, but you can play on."),
    "linkFailed": N_("Discord did not open the link."),
}
