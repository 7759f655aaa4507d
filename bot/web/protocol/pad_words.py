"""The words of the score pad's page. They travel with its sheet, so the table does not load them."""

from bot.text.i18n import N_
from bot.text.pad import words

PAD_WORDS = {
    "whoFinished": words.WHO_FINISHED,
    "nobody": words.NOBODY,
    "whoShowed": words.WHO_SHOWED,
    "undo": words.UNDO_HAND,
    "enterAs": words.ENTER_AS,
    "sheet": N_("Score sheet"),
    "how": N_("The finish"),
    "colour": N_("The indicator's colour"),
    "left": N_("Left-over sum of {name}"),
    "sum": N_("Left-over sum"),
    "closed": N_("Did not open"),
    "penalties": N_("Penalties"),
    "typeOver": N_("Type over the scores"),
    "own": N_("Own score"),
    "sign": N_("Plus or minus"),
    "write": N_("Write it down"),
    "back": N_("Back"),
    "correct": N_("Correct hand {number}"),
    "kept": N_("Hand {number} is kept on this phone until it can be sent."),
    "change": N_("Change my entry"),
    "drop": N_("Drop my entry"),
    "finish": N_("Finish"),
    "sure": N_("Finish the pad?"),
    **words.DOUBLINGS,
    **{f"colour{colour}": name for colour, name in enumerate(words.COLOURS)},
}
