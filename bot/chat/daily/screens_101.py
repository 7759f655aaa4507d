"""The daily 101's screens."""

import zlib
from collections.abc import Sequence
from datetime import date

from bot.chat.daily.results_screen import MOST_IN_PRIVATE, MOST_IN_PUBLIC
from bot.chat.messages.names import name_of
from bot.chat.messages.screen import GOOD, PRIMARY, RISKY, Row, Screen, button, choice, control_id, lines, menu
from bot.hall.daily.daily_101 import ProblemState, Verdict
from bot.text import daily, daily_101, words
from bot.text.i18n import Translator
from data.players import Players
from okey.daily.places import Placed
from okey.daily.problem import Goal, Melds, Position
from okey.tiles import flatten


def stamp(melds: Melds) -> str:
    """Controls carry it, so that one made for another draft changes nothing."""
    return f"{zlib.crc32(repr(melds).encode()):x}"


def _id(action: str, state: ProblemState, *arguments: object) -> str:
    return control_id(f"daily101-{action}", state.day.date, *arguments)


def _today_button(t: Translator, state: ProblemState) -> Row:
    return [button(t("Today's rack"), control_id("daily101-today"), PRIMARY)] if state.is_past else []


def _play_button(t: Translator) -> Row:
    return [button(t("Play the daily 101"), control_id("daily101"), PRIMARY)]


def _meld_lines(position: Position, melds: Melds) -> list[str]:
    counts = position.goal == "opening"
    return [words.signs(meld, position.okey) + f" = {position.worth((meld,))}" * counts for meld in melds]


def draft_screen(t: Translator, state: ProblemState, order: str, has_web: bool, note: str | None = None) -> Screen:
    """`order` is "colour" or "number". Each control carries it on."""
    position, melds, okey = state.position, state.melds, state.position.okey
    rows = position.in_rows(position.loose(melds), by_colour=order == "colour")
    loose, draft = flatten(rows), (order, stamp(melds))
    unranked = daily.why_unranked(t, state.is_late, state.is_ranked)
    joker = t("🍀 is not wild: it counts as {tile}.", tile=words.face_sign(okey))
    text = lines(
        f"**{t(daily_101.NAME)} · {t(daily_101.TASKS[position.goal])}**",
        words.small(f"{t(daily_101.GOALS[position.goal])} {t('⭐ is wild.') if okey in position.rack else ''}".strip()),
        words.small(joker) if words.CLOVER in words.signs(position.rack, okey) else None,
        words.small(unranked or t(daily_101.TERMS)) if unranked or not melds else None,
        f"**{t('Your melds')}** · {daily_101.worth_text(t, position, melds)}" if melds else None,
        *_meld_lines(position, melds),
        f"**{t('Your rack')}**",
        *(words.signs(row, okey) for row in rows),
        note and f"⚠️ {note}",
    )
    tiles = [choice(words.sign(tile, okey), f"{tile}/{at}") for at, tile in enumerate(loose)]
    laid = [choice(words.signs(meld, okey), at) for at, meld in enumerate(melds)]
    other = "number" if order == "colour" else "colour"
    tools = [
        button(t("Hand in"), _id("ask", state, *draft), GOOD, enabled=bool(melds)),
        button(t("Sort: colour") if order == "colour" else t("Sort: number"), _id("look", state, other)),
    ]
    web = [button(t("Graphical table"), control_id("daily101-web"), emoji="🖐️")] if has_web else []
    return Screen(
        text,
        [
            [menu(t("Pick one meld's tiles…"), _id("lay", state, *draft), tiles, many=True)] if tiles else [],
            [menu(t("Take melds back…"), _id("lift", state, *draft), laid, many=True)] if laid else [],
            tools,
            [*web, *_today_button(t, state)],
        ],
    )


def confirm_screen(t: Translator, state: ProblemState, order: str) -> Screen:
    answers = [
        button(t("No, go back"), _id("look", state, order), PRIMARY),
        button(t("Yes, do it"), _id("hand-in", state, order, stamp(state.melds)), RISKY),
    ]
    question = daily_101.question(t, state.position, state.melds)
    return Screen(lines(*_meld_lines(state.position, state.melds), f"**{question}**"), [answers])


def result_screen(t: Translator, players: Players, state: ProblemState, after: Verdict) -> Screen:
    position, unranked = state.position, daily.why_unranked(t, state.is_late, state.is_ranked)

    def name(player: int) -> str:
        return f"**{name_of(t, players, player)}**" if player == state.player else name_of(t, players, player)

    def answer(caption: str, melds: Melds) -> str:
        return f"**{caption}** · {daily_101.worth_text(t, position, melds)}\n{words.grouped(melds, position.okey)}"

    text = lines(
        f"### {daily_101.title(t, state.day.date)}",
        daily_101.verdict(t, position.goal, after.short_by),
        answer(t("Your melds"), state.melds),
        answer(t("A best answer"), after.best) if after.short_by else None,
        daily.streak_text(t, after.streak),
        t("### This server") if after.results else None,
        *daily_101.result_lines(t, position.goal, after.results, name, MOST_IN_PRIVATE, state.player),
        unranked and words.small(unranked),
        None if state.is_past else words.small(t("Next rack: {when}", when=words.relative(state.day.ends_at))),
    )
    share = button(t("Shared") if after.is_shared else t("Share"), _id("share", state), GOOD, "", not after.is_shared)
    return Screen(text, [[share, *_today_button(t, state)]])


def shared_screen(t: Translator, players: Players, state: ProblemState) -> Screen:
    assert state.afterwards
    text = lines(
        f"**{name_of(t, players, state.player)}** · {daily_101.title(t, state.day.date)}",
        daily_101.verdict(t, state.position.goal, state.afterwards.short_by),
        words.small(t("Not ranked.")) if daily.why_unranked(t, state.is_late, state.is_ranked) else None,
    )
    return Screen(text, [_play_button(t)])


def day_screen(t: Translator, players: Players, day: date, goal: Goal, results: Sequence[Placed]) -> Screen:
    """Without the answer, since a draft can still be handed in."""
    text = lines(
        f"### {daily_101.title(t, day)}",
        t(daily_101.TASKS[goal]),
        *daily_101.result_lines(t, goal, results, lambda player: name_of(t, players, player), MOST_IN_PUBLIC),
    )
    return Screen(text, [_play_button(t)])
