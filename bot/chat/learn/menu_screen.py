"""What `/learn` opens with."""

from collections.abc import Collection

from bot.chat.messages.screen import GOOD, PLAIN, Row, Screen, button, choice, control_id, lines, menu
from bot.hall.learn.drills import Deck
from bot.text.games import WORDINGS
from bot.text.i18n import Translator
from bot.text.learn.drills import DRILLS, deck_text
from bot.text.learn.lessons import COACHED_HAND, INTRODUCTION, LEARN, lesson_name
from okey.learn.lessons import LESSONS, lessons_of


def _progress(t: Translator, game: str, passed: Collection[str]) -> str:
    marks = "".join("🟩" if lesson.key in passed else "⬜" for lesson in lessons_of(game))
    return f"{marks} **{t(WORDINGS[game].title)}**"


def _way_on(t: Translator, game: str, passed: Collection[str], style: int) -> Row:
    """To a game's first lesson that is not passed, or after them all to its hand."""
    title = t(WORDINGS[game].title)
    if due := next((lesson.key for lesson in lessons_of(game) if lesson.key not in passed), None):
        return [button(f"{title}: {lesson_name(t, due)}", control_id("position", due), style, "▶️")]
    return [button(f"{title}: {t(COACHED_HAND)}", control_id("learn-hand", game), style, "💡")]


def menu_screen(
    t: Translator, passed: Collection[str], deck: Deck, has_web: bool, may_forget: bool, move: int = 0
) -> Screen:
    """`move` only makes the list another after each lesson, since a client may go on showing the last pick."""
    choices = []
    for game, wording in WORDINGS.items():
        for lesson in lessons_of(game):
            mark = "✅ " if lesson.key in passed else ""
            choices.append(choice(mark + lesson_name(t, lesson.key), lesson.key, t(wording.title)))
        choices.append(choice(f"💡 {t(COACHED_HAND)}", game, t(wording.title)))
    first = next((lesson.game for key, lesson in LESSONS.items() if key not in passed), None)
    rows = [_way_on(t, game, passed, GOOD if game == first else PLAIN) for game in WORDINGS]
    if deck.due:
        rows.append([button(f"{t(DRILLS)} ({deck.due})", control_id("drill"), PLAIN if first else GOOD, "🎯")])
    tools = [button(t("Graphical table"), control_id("learn-web"), emoji="🖐️")] if has_web else []
    if may_forget:
        tools.append(button(t("Forget me…"), control_id("ask-forget")))
    text = lines(
        f"### 🎓 {t(LEARN)}",
        t(INTRODUCTION),
        *(_progress(t, game, passed) for game in WORDINGS),
        f"🎯 {deck_text(t, deck.size, deck.due)}",
    )
    return Screen(text, [*rows, [menu(t("Choose a lesson…"), control_id("learn-pick", move), choices)], tools])
