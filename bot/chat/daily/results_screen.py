"""After the daily rack: one's own result, the coach's line beside it, and what is posted for all."""

from collections.abc import Sequence
from datetime import date
from itertools import zip_longest

from bot.chat.daily.rack_screen import daily_id, today_button
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import GOOD, PRIMARY, Row, Screen, button, control_id, lines
from bot.hall.daily.daily_view import Afterwards, DailyState
from bot.text import daily, words
from bot.text.i18n import Translator
from data.players import Players
from okey.daily.places import Placed
from okey.daily.view import Turn

MOST_IN_PRIVATE, MOST_IN_PUBLIC = 10, 25


def _play_button(t: Translator) -> Row:
    return [button(t("Play the daily rack"), control_id("daily"), PRIMARY)]


def result_screen(t: Translator, players: Players, daily_state: DailyState, after: Afterwards) -> Screen:
    def name(player: int) -> str:
        return f"**{name_of(t, players, player)}**" if player == daily_state.player else name_of(t, players, player)

    unranked = daily.why_unranked(t, daily_state.is_late, daily_state.is_ranked)
    text = lines(
        f"### {daily.title(t, daily_state.day.date)}",
        daily.verdict(t, daily_state.view, daily_state.par),
        daily.squares(after.marks),
        words.small(t(daily.MARKS)),
        daily.streak_text(t, after.streak),
        t("### This server") if after.results else None,
        *daily.result_lines(t, after.results, name, MOST_IN_PRIVATE, daily_state.player),
        unranked and words.small(unranked),
        None
        if daily_state.is_past
        else words.small(t("Next rack: {when}", when=words.relative(daily_state.day.ends_at))),
    )
    buttons = [
        button(
            t("Shared") if after.is_shared else t("Share"),
            daily_id("share", daily_state),
            GOOD,
            "",
            not after.is_shared,
        ),
        button(t("The coach's line"), daily_id("line", daily_state)),
    ]
    return Screen(text, [buttons, today_button(t, daily_state)])


def line_screen(t: Translator, daily_state: DailyState, after: Afterwards) -> Screen:
    okey = daily_state.view.okey

    def told(turn: Turn | None) -> str:
        if turn is None:
            return "–"
        return f"{'👁️' if turn.took else '🎲'} {words.sign(turn.came, okey)} → {words.sign(turn.went, okey)}"

    turns = zip_longest(daily_state.view.turns, after.coach)
    text = lines(
        f"**{t('You')}: {daily_state.view.turn if daily_state.view.has_won else t('not finished')}  │  "
        f"{t('Coach')}: {daily_state.par}**",
        words.small(t("👁️ face-up · 🎲 hidden · → discard")),
        *(f"`{number:>2}` {told(own)}  │  {told(coach)}" for number, (own, coach) in enumerate(turns, 1)),
    )
    return Screen(text, [[button(t("Back"), daily_id("look", daily_state), PRIMARY)]])


def shared_screen(t: Translator, players: Players, daily_state: DailyState) -> Screen:
    assert daily_state.afterwards
    text = lines(
        f"**{name_of(t, players, daily_state.player)}** · {daily.title(t, daily_state.day.date)}",
        daily.verdict(t, daily_state.view, daily_state.par),
        daily.squares(daily_state.afterwards.marks),
        words.small(t("Not ranked.")) if daily.why_unranked(t, daily_state.is_late, daily_state.is_ranked) else None,
    )
    return Screen(text, [_play_button(t)])


def day_screen(t: Translator, players: Players, day: date, par: int, results: Sequence[Placed]) -> Screen:
    text = lines(
        f"### {daily.title(t, day)}",
        t("The day's results. Par was {par}.", par=par),
        *daily.result_lines(t, results, lambda player: name_of(t, players, player), MOST_IN_PUBLIC),
    )
    return Screen(text, [_play_button(t)])
