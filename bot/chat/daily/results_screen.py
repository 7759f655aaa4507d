"""After the daily rack: one's own result, the coach's line beside it, and what is posted for all."""

from collections.abc import Sequence
from datetime import date
from itertools import zip_longest

from bot.chat.daily.rack_screen import daily_id, today_button
from bot.chat.messages.screen import GOOD, PRIMARY, Row, Screen, button, control_id, lines
from bot.hall.daily.daily_view import Afterwards, Sitting
from bot.text import daily, words
from bot.text.i18n import Translator
from bot.text.names import player_name
from data.players import Players
from okey.daily.places import Placed
from okey.daily.view import Turn

_MOST_IN_PRIVATE, _MOST_IN_PUBLIC = 10, 25


def _name(t: Translator, players: Players, player: int) -> str:
    return words.escape(player_name(t, players, player))


def _play_button(t: Translator) -> Row:
    return [button(t("Play the daily rack"), control_id("daily"), PRIMARY)]


def result_screen(t: Translator, players: Players, sitting: Sitting, after: Afterwards) -> Screen:
    def name(player: int) -> str:
        return f"**{_name(t, players, player)}**" if player == sitting.player else _name(t, players, player)

    unranked = daily.why_unranked(t, sitting.is_late, sitting.is_ranked)
    text = lines(
        f"### {daily.title(t, sitting.day.date)}",
        daily.verdict(t, sitting.sight, sitting.par),
        daily.squares(after.marks),
        words.small(t(daily.MARKS)),
        daily.streak_text(t, after.streak),
        t("### This server") if after.results else None,
        *daily.result_lines(t, after.results, name, _MOST_IN_PRIVATE, sitting.player),
        unranked and words.small(unranked),
        None if sitting.is_past else words.small(t("Next rack: {when}", when=words.relative(sitting.day.ends_at))),
    )
    buttons = [
        button(
            t("Shared") if after.is_shared else t("Share"), daily_id("share", sitting), GOOD, "", not after.is_shared
        ),
        button(t("The coach's line"), daily_id("line", sitting)),
    ]
    return Screen(text, [buttons, today_button(t, sitting)])


def line_screen(t: Translator, sitting: Sitting, after: Afterwards) -> Screen:
    okey = sitting.sight.okey

    def told(turn: Turn | None) -> str:
        if turn is None:
            return "–"
        return f"{'👁️' if turn.took else '🎲'} {words.sign(turn.came, okey)} → {words.sign(turn.went, okey)}"

    turns = zip_longest(sitting.sight.turns, after.coach)
    text = lines(
        f"**{t('You')}: {sitting.sight.turn if sitting.sight.has_won else t('not finished')}  │  "
        f"{t('Coach')}: {sitting.par}**",
        words.small(t("👁️ face-up · 🎲 hidden · → discard")),
        *(f"`{number:>2}` {told(own)}  │  {told(coach)}" for number, (own, coach) in enumerate(turns, 1)),
    )
    return Screen(text, [[button(t("Back"), daily_id("look", sitting), PRIMARY)]])


def shared_screen(t: Translator, players: Players, sitting: Sitting) -> Screen:
    assert sitting.afterwards
    text = lines(
        f"**{_name(t, players, sitting.player)}** · {daily.title(t, sitting.day.date)}",
        daily.verdict(t, sitting.sight, sitting.par),
        daily.squares(sitting.afterwards.marks),
        words.small(t("Not ranked.")) if daily.why_unranked(t, sitting.is_late, sitting.is_ranked) else None,
    )
    return Screen(text, [_play_button(t)])


def day_screen(t: Translator, players: Players, day: date, par: int, results: Sequence[Placed]) -> Screen:
    text = lines(
        f"### {daily.title(t, day)}",
        t("The day's results. Par was {par}.", par=par),
        *daily.result_lines(t, results, lambda player: _name(t, players, player), _MOST_IN_PUBLIC),
    )
    return Screen(text, [_play_button(t)])
