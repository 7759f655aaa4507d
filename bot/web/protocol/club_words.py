"""What the club's pages say by themselves. The table does not load these."""

from bot.text.i18n import N_

CLUB_WORDS = {
    "club": N_("The club"),
    "signIn": N_("Sign in with Discord"),
    "signOut": N_("Sign out"),
    "forMembers": N_("For members"),
    "home": N_("Home"),
    "notFound": N_("There is no such page, or it has been withdrawn."),
    "noAnswer": N_("The Okey bot is not answering."),
    "tryAgain": N_("Try again"),
    "rating": N_("Rating over time"),
    "ratingRange": N_("Lowest {low}, highest {high}, now {now}."),
    "share": N_("Share"),
    "withdraw": N_("Withdraw"),
    "shareNote": N_("Anyone with this link can replay this hand. It shows no name but yours."),
}
