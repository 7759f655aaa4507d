"""A tournament's table before its deal."""

from bot.chat.messages.screen import GOOD, Component, Screen, button, control_id, lines
from bot.chat.table.public.fairness import fairness_button, fingerprint
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table.lobby import counting
from bot.text.tournament.words import fixture_name
from okey.table import lobby


def ready_button(scene: Scene) -> Component:
    return button(scene.t("Ready"), scene.id("join"), GOOD)


def fixture_line(scene: Scene) -> str | None:
    t, fixture = scene.t, scene.state.fixture
    if fixture is None:
        return None
    clock = "" if fixture.is_hurried else f" · {t('The round ends {when}.', when=words.relative(fixture.ends_at))}"
    return words.small(f"🏆 {fixture_name(t, fixture)}{clock}")


def fixture_screen(scene: Scene) -> Screen:
    t, state, fixture = scene.t, scene.state, scene.state.fixture
    assert fixture
    seats = []
    for at, seat in zip(state.all_seats, state.seats, strict=True):
        mark = "" if seat.player is None else "🚪" if seat.status == "left" else "⏳" if seat.is_absent else "✅"
        side = f" · {t('side {side}', side='AB'[seat.side])}" if state.rules.teams else ""
        seats.append(
            f"{mark} **{scene.name(at)}**{side}".strip() if seat.player else f"🤖 {t('Computer player')}{side}"
        )
    deal = (
        t("Press **Ready**. I deal when every table is ready, or {when}.", when=words.relative(fixture.deals_at))
        if fixture.is_duplicate
        else t("Press **Ready**. I deal when everyone is, or {when}.", when=words.relative(fixture.deals_at))
    )
    text = lines(
        f"### 🏆 {words.escape(fixture.name)}",
        *seats,
        deal,
        fixture_line(scene),
        words.small(counting(t, lobby.why_friendly(state, scene.settings), scene.settings)),
        fingerprint(t, state),
    )
    first = [ready_button(scene), button(t("Help"), control_id("help", state.game_name)), fairness_button(t, state)]
    return Screen(text, [first, scene.activity_row or scene.web_button])
