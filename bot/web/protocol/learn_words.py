"""The page's words for the lessons, the drills and the card that leads to them."""

from bot.text.i18n import N_
from bot.text.learn.drills import DRILLS
from bot.text.learn.lessons import COACHED_HAND, INTRODUCTION, KIND_DEAL, LEARN, OFFER
from bot.text.luck import SHARE

LEARN_WORDS = {
    "learn": LEARN,
    "learnIntroduction": INTRODUCTION,
    "learnOffer": OFFER,
    "coachedHand": COACHED_HAND,
    "kindDeal": KIND_DEAL,
    "drills": DRILLS,
    "shareLuck": SHARE,
    "luckIsShared": N_("Posted in the channel."),
    "wellDone": N_("Well done!"),
    "howToTake": N_("Drag the discard at your left to your rack."),
    "howToAdd": N_("Drag the tile onto its group on the table."),
    "howToDiscard": N_("To discard a tile, drag it to your pile."),
    "howToPress": N_("Press the button that the finger points at."),
}
