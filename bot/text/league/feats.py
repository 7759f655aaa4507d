"""What feats are called, and what each takes."""

from collections.abc import Collection, Sequence

from bot.text.i18n import N_, Translator
from okey.table.feats import FEATS, Feat
from okey.table.past import PastHand

WORDS: dict[Feat, tuple[str, str]] = {
    "win": (N_("First win"), N_("Win a hand.")),
    "okey": (N_("Okey finish"), N_("Finish with the okey as your last tile.")),
    "seven_pairs": (N_("Seven pairs"), N_("Win a hand of classic Okey with seven pairs.")),
    "okey_on_pairs": (N_("Pairs and okey"), N_("Finish on pairs, with the okey as your last tile.")),
    "swift": (N_("Swift hand"), N_("Win a hand of classic Okey within your first five turns.")),
    "last_tile": (N_("Last gasp"), N_("Win a hand when the stock is empty.")),
    "elden": (N_("Elden finish"), N_("In 101, open and finish in one turn, before anyone else has opened.")),
    "pairs_101": (N_("Pairs to the end"), N_("In 101, open with pairs and finish.")),
    "big_opening": (N_("Grand opening"), N_("In 101, open with 150 points or more.")),
    "streak": (N_("Three in a row"), N_("Win three hands in a row in one match.")),
    "match": (N_("First match won"), N_("Play a whole match and win it outright.")),
    "comeback": (N_("Comeback"), N_("Win a match in which everyone was once ahead of you.")),
    "hard": (N_("Giant killer"), N_("Win a match against three hard computer players.")),
}


def feat_names(t: Translator, feats: Collection[str]) -> str:
    return " · ".join(t(WORDS[feat][0]) for feat in FEATS if feat in feats)


def feat_lines(t: Translator, past: PastHand, names: Sequence[str]) -> list[str]:
    """A line for each person who did something for the first time in this hand, or in the match that it ended."""
    parts = []
    for at, player in zip(past.summary.dealt, past.summary.counted, strict=True):
        if new := [feat for doer, feat in past.feats if doer == player]:
            count, feats = len(new), feat_names(t, new)
            parts.append(
                t.plural(
                    "🎖️ New feat for {name}: {feats}",
                    "🎖️ New feats for {name}: {feats}",
                    count,
                    name=names[at],
                    feats=feats,
                )
            )
    return parts
