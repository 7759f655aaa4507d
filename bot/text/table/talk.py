"""The words of table talk. A phrase must fit a seat's plate on the smallest phone."""

from collections.abc import Sequence

from bot.text.i18n import N_, Translator
from okey.table.talk import Phrase, Remark

PHRASES: dict[Phrase, str] = {
    "hello": N_("Hello!"),
    "luck": N_("Good luck!"),
    "well played": N_("Well played!"),
    "congratulations": N_("Bravo!"),
    "thanks": N_("Thank you!"),
    "sorry": N_("Sorry!"),
    "oops": N_("Oops!"),
    "close": N_("What a game!"),
    "lucky": N_("What luck!"),
    "moment": N_("One moment!"),
    "again": N_("One more?"),
    "bye": N_("See you!"),
}
TEA_IS_ON_ME = N_("Çay is on me!")
TEA_FOR = N_("A çay for…")
WHOLE_TABLE = N_("The whole table")
TALK = N_("Table talk")


def remark_text(t: Translator, remark: Remark, names: Sequence[str]) -> str:
    name = names[remark.seat]
    if remark.phrase != "tea":
        return f"💬 {name}: {t(PHRASES[remark.phrase])}"
    if remark.to is None:
        return t("🍵 {name} orders çay for the table.", name=name)
    return t("🍵 {name} orders a çay for {other}.", name=name, other=names[remark.to])
