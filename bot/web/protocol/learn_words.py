"""The page's words for the lessons."""

from bot.text.i18n import N_
from bot.text.learn.lessons import COACHED_HAND, INTRODUCTION, KIND_DEAL, LEARN, OFFER

LEARN_WORDS = {
    "learn": LEARN,
    "learnIntroduction": INTRODUCTION,
    "learnOffer": OFFER,
    "coachedHand": COACHED_HAND,
    "kindDeal": KIND_DEAL,
    "wellDone": N_("Well done!"),
    "howToTake": N_("Drag the discard at your left to your rack."),
    "howToAdd": N_("Drag the tile onto its group on the table."),
    "howToDiscard": N_("To discard a tile, drag it to your pile."),
    "howToPress": N_("Press the button that the finger points at."),
}
