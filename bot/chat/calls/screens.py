"""The messages that bring people to a table. Each is an ordinary message, so that a phone's notification quotes it."""

from collections.abc import Sequence

from bot.chat.messages.screen import GOOD, PRIMARY, Component, Screen, button, control_id, lines, link_button
from bot.text import words
from bot.text.i18n import Translator
from bot.text.table.lobby import lobby_title
from okey.calls.call import missing
from okey.table.state import TableState


def go_button(t: Translator, server: int, channel: int) -> Component:
    return link_button(t("Go to the table"), f"https://discord.com/channels/{server}/{channel}")


def solo_button(t: Translator) -> Component:
    return button(t("Play while you wait"), control_id("solo"))


def _stop_button(t: Translator, state: TableState) -> Component:
    return button(t("Stop these"), control_id("calls-stop", state.server))


def _seat_id(state: TableState) -> str:
    """A press in a direct message names no server, so the id does."""
    return control_id("calls-sit", state.server, state.id, state.channel)


def call_screen(t: Translator, state: TableState, mentions: Sequence[str], is_direct: bool) -> Screen:
    wanted = t.plural(
        "📣 **{n} more player** is wanted in {channel}: {game}",
        "📣 **{n} more players** are wanted in {channel}: {game}",
        missing(state),
        channel=f"<#{state.channel}>",
        game=lobby_title(t, state),
    )
    row = [button(t("Sit down"), _seat_id(state), PRIMARY), _stop_button(t, state)]
    row += [] if is_direct else [button(t("Call me too"), control_id("calls-settings"))]
    return Screen(lines(wanted, " ".join(mentions)), [row], notifies=True)


def ready_screen(t: Translator, state: TableState, mentions: Sequence[str], deadline: float) -> Screen:
    text = t(
        "🔔 {mentions}: there is a table for you in {channel}: {game}. Press **Ready**, or your place goes to the next "
        "person {when}.",
        mentions=" ".join(mentions),
        channel=f"<#{state.channel}>",
        game=lobby_title(t, state),
        when=words.relative(deadline),
    )
    row = [
        button(t("Ready"), _seat_id(state), GOOD),
        button(t("Not now"), control_id("calls-busy", state.server, state.channel)),
        _stop_button(t, state),
    ]
    return Screen(text, [row], notifies=True)


def come_back_screen(t: Translator, state: TableState, mentions: Sequence[str]) -> Screen:
    if state.stage == "lobby":
        text = t("🔔 {mentions}: your table is full. Press **Start**.", mentions=" ".join(mentions))
        return Screen(text, notifies=True)
    text = t("🔔 {mentions}: your match has begun. Press **My rack**.", mentions=" ".join(mentions))
    return Screen(text, [[button(t("My rack"), control_id("rack", state.id), GOOD)]], notifies=True)


def solo_call_screen(t: Translator, state: TableState) -> Screen:
    """It goes under the rack of someone's solo table."""
    text = t("🔔 Your table with people is ready. Your solo match will wait for you.")
    return Screen(text, [[go_button(t, state.server, state.channel)]], notifies=True)
