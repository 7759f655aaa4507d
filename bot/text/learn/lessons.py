"""What the lessons say."""

from typing import NamedTuple

from bot.text import words
from bot.text.i18n import N_, Translator
from okey.learn.judging import Fault
from okey.learn.lessons import LESSONS, lessons_of
from okey.learn.position import Mistake, Position
from okey.table.state import TableState

LEARN = N_("Lessons")
INTRODUCTION = N_("Learn by playing: each lesson is one turn, and takes under a minute. Begin with classic Okey.")
OFFER = N_("New to Okey? A few short lessons teach it by playing, and your seat is kept.")
COACHED_HAND = N_("A hand with the coach")
KIND_DEAL = N_(
    "The hand with the coach has a shuffle picked in your favour. The play is real: follow the coach, and you should "
    "win."
)


class _Words(NamedTuple):
    title: str
    task: str
    praise: str


_LESSONS = {
    "run": _Words(
        N_("A run"),
        N_("A **run** is a group of three or more numbers in a row, in one colour: discard a tile that is in no run."),
        N_("Every turn ends with a discard. You win when all your tiles are in groups."),
    ),
    "set": _Words(
        N_("A set"),
        N_(
            "A **set** is three or four of one number, in different colours: draw a tile, then discard one that "
            "is in no set."
        ),
        N_("That is a whole turn: one tile in, one tile out. Runs and sets are called groups, or melds."),
    ),
    "wrap": _Words(
        N_("A 1 after 13"),
        N_("A 1 may follow 13, but it ends the run: discard the tile that cannot join your blue run."),
        N_("12-13-1 is a run, and 13-1-2 is not."),
    ),
    "okey": _Words(
        N_("The okey"),
        N_(
            "The **okey** ⭐ is wild, and stands for any tile: draw, see it fill a gap, then discard a tile that "
            "is in no group."
        ),
        N_("The okey changes with each hand: it has the colour of the face-up indicator, and the next number."),
    ),
    "joker": _Words(
        N_("The false joker"),
        N_("The clover 🍀 is a **false joker**, here just a red 5: your red run needs only one, so discard the other."),
        N_("A false joker is never wild. It is a plain tile with the okey's colour and number."),
    ),
    "taking": _Words(
        N_("Taking a discard"),
        N_("In place of drawing, you may **take** the last discard: take it to finish a run, then discard."),
        N_("Take a discard when it makes a group. Otherwise draw."),
    ),
    "declaring": _Words(
        N_("Declaring"),
        N_("You win when 14 tiles are in runs and sets: draw the tile that you lack, then **declare**."),
        N_("That is a win! The 15th tile goes in the middle, and everyone else loses 2 points."),
    ),
    "pairs": _Words(
        N_("Seven pairs"),
        N_("**Seven pairs** of identical tiles win too: take the tile that makes your seventh, then declare."),
        N_("A win with pairs counts double. You are ready for a whole hand."),
    ),
    "opening": _Words(
        N_("Opening in 101"),
        N_("**Open** by putting down runs and sets that add up to 101 or more, then discard."),
        N_(
            "Five pairs open too. In 101, no 1 follows 13. Tiles left on your rack count against you, and a low score"
            " wins."
        ),
    ),
    "adding": _Words(
        N_("Adding"),
        N_("Once you have opened, you may **add** to anyone's run or set: add the tile that fits, then discard."),
        N_("Each tile that you add is one less to count against you."),
    ),
    "swapping": _Words(
        N_("Swapping"),
        N_("An okey ⭐ on the table stands for a tile that you hold: **swap** your tile for the okey, then discard."),
        N_("Put your okey on the table before the hand ends, or it costs you 101 points."),
    ),
    "using": _Words(
        N_("Taking in 101"),
        N_(
            "You may take a discard only to put it on the table at once: take it, lay the run that it makes, then "
            "discard."
        ),
        N_("If you cannot use a tile that you took, put it back and draw."),
    ),
    "penalties": _Words(
        N_("Penalties"),
        N_(
            "Discarding the okey, or a tile that fits the table, costs 101 points: discard another, and keep your own"
            " groups."
        ),
        N_("Your rack marks the tiles that fit, and the game asks before you discard one."),
    ),
    "finishing": _Words(
        N_("Finishing"),
        N_("Put all your tiles but one on the table, and discard the last: **finish** the hand."),
        N_("That is a win! Finishing scores −101. You are ready for a whole hand."),
    ),
}
_FAULTS = {
    Fault.PASSES_UP_A_WIN: N_("The discard, {tile}, wins the hand for you. Take it."),
    Fault.PASSES_UP_A_MELD: N_("The discard, {tile}, makes {tiles}. Take it: a draw is only a chance."),
    Fault.TAKES_FOR_NOTHING: N_("{tile} makes no run or set with your tiles. Draw from the stock."),
    Fault.COULD_DECLARE: N_("Your rack wins as it is, and a discard would only play on. Press Declare."),
    Fault.GIVES_AWAY_OKEY: N_("That is the okey, your best tile: it stands for any other. Keep it."),
    Fault.BREAKS_A_MELD: N_("{tile} is part of {tiles}. Keep it, and discard a tile that is in no group."),
    Fault.BREAKS_A_START: N_("{tiles} need only one more tile to be a group. Keep them, and discard a tile of no use."),
    Fault.COULD_USE: N_("You can put {tile} on the table at once, so use it."),
    Fault.OKEY_COSTS: N_("Discarding an okey costs 101. Keep it."),
    Fault.TILE_COSTS: N_("{tile} fits {tiles} on the table, so discarding it costs 101."),
    Fault.COULD_OPEN: N_("Your melds are worth {worth}, which is enough. Open before you discard."),
    Fault.COULD_LAY: N_("{tiles} can go on the table. Lay them before you discard."),
    Fault.COULD_ADD: N_("{tile} fits {tiles} on the table. Add it before you discard."),
    Fault.COULD_SWAP: N_("The okey in {tiles} stands for your {tile}. Swap before you discard."),
}


def lesson_name(t: Translator, key: str) -> str:
    return t(_LESSONS[LESSONS[key].name].title)


def coached_ending(t: Translator, state: TableState) -> str:
    assert state.match
    at = state.seat_of(state.people[0])
    if [seat for seat, place in enumerate(state.match.places(state.rules)) if place == 1] == [at]:
        return t(
            "You have won a real hand. `/okey join` finds you a table, and `/solo` deals you a shuffle that "
            "nobody picked."
        )
    return t("Not this time. Play again for a new shuffle, and follow the coach at each turn.")


class LessonWording:
    def title(self, t: Translator, position: Position) -> str:
        keys = [lesson.key for lesson in lessons_of(position.game)]
        return f"{keys.index(position.key) + 1}/{len(keys)} · {lesson_name(t, position.key)}"

    def task(self, t: Translator, position: Position) -> str:
        return t(_LESSONS[LESSONS[position.key].name].task)

    def praise(self, t: Translator, position: Position) -> str:
        return t(_LESSONS[LESSONS[position.key].name].praise)

    def fault(self, t: Translator, position: Position, mistake: Mistake) -> str:
        assert isinstance(mistake.why, Fault)
        facts, okey = dict(mistake.facts), position.start.table.okey
        if "tile" in facts:
            facts["tile"] = words.sign(facts["tile"], okey)
        if "tiles" in facts:
            facts["tiles"] = words.signs(facts["tiles"], okey)
        return t(_FAULTS[mistake.why], **facts)
