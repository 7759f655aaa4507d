"""The page's words for the daily rack."""

from bot.text import daily_101
from bot.text.daily import MARKS
from bot.text.i18n import N_

DAILY_WORDS = {
    "daily": N_("Daily rack"),
    "dailyLeave": N_("This channel's table"),
    "dailyToday": N_("Today's rack"),
    "dailyGoal": N_(
        "Get 14 tiles into runs (4 5 6 of one colour), sets (7 7 7 of different colours) or seven pairs, in few turns."
    ),
    "dailyTerms": N_("One attempt, no clock. Par is the coach's count."),
    "dailyShown": N_("Face-up"),
    "dailyHidden": N_("Hidden"),
    "dailyChoose": N_("Drag the face-up tile or the hidden one to your rack. The other is lost."),
    "dailyMarks": MARKS,
    "dailyShare": N_("Share"),
    "dailyShared": N_("Shared"),
    "dailyServer": N_("### This server"),
    "dailyYou": N_("You"),
    "dailyCoach": N_("Coach"),
    "daily101": daily_101.NAME,
    "daily101Terms": daily_101.TERMS,
    "dailyOpening": daily_101.GOALS["opening"],
    "dailyFinish": daily_101.GOALS["finish"],
    "dailyBuild": N_("Put each meld's tiles side by side, with a gap around them."),
    "dailyPoints": N_("Points: {points}"),
    "dailyTiles": N_("Tiles: {laid} of {most}"),
    "dailyLow": N_("That is not enough to open."),
    "dailyUnfinished": N_("That does not finish."),
    "dailySure": N_("Hand it in? You have one attempt."),
    "dailyHandIn": N_("Hand in"),
}
