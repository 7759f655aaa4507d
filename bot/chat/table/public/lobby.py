"""The lobby, and what it turns into when the match starts."""

from bot.chat.messages.screen import GOOD, PRIMARY, Component, Row, Screen, button, choice, control_id, lines, menu
from bot.chat.table.public.fairness import fairness_button, fingerprint
from bot.chat.table.public.fixture import fixture_screen
from bot.chat.table.public.ways_in import options_button
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table.lobby import LEVELS, counting, lobby_title, presets_on_offer, rule_lines
from bot.text.table.seats import lock_text, waiting_lines
from okey.calls.call import missing
from okey.table import lobby
from okey.table.state import Friendly


def _rules_lines(scene: Scene, friendly: Friendly | None) -> str:
    t = scene.t
    return lines(
        *(f"- {difference}" for difference in rule_lines(t, scene.state, scene.settings)),
        counting(t, friendly, scene.settings),
    )


def _preset_menu(scene: Scene) -> Component:
    t, offered = scene.t, presets_on_offer(scene.t, scene.state, scene.settings)
    choices = [choice(preset.title, preset.name, preset.length, preset.chosen) for preset in offered]
    return menu(t("Choose the rules"), scene.id("preset"), choices)


def _controls(scene: Scene) -> list[Row]:
    t, state, sizes = scene.t, scene.state, lobby.sizes(scene.state)
    first = [
        button(t("Join"), scene.id("join"), PRIMARY),
        button(t("Start"), scene.id("start"), GOOD),
        button(t("Leave"), scene.id("leave")),
        button(t("Help"), control_id("help", state.game_name)),
    ]
    second = [
        button(t("Add"), scene.id("size", state.size + 1), emoji="🤖", enabled=state.size + 1 in sizes),
        button(t("Remove"), scene.id("size", state.size - 1), emoji="🤖", enabled=state.size - 1 in sizes),
        button(t("Cut"), scene.id("cut")),
    ]
    sides = [button(t("Join side {side}", side="AB"[side]), scene.id("side", side)) for side in (0, 1)]
    levels = [
        choice(t("Computer players: {level}", level=t(name)), level, chosen=level == state.level)
        for level, name in LEVELS.items()
    ]
    return [
        first,
        sides if state.rules.teams else [],
        [button(t("Call for players"), scene.id("calls-call"), emoji="📣")] if missing(state) else [],
        second,
        [options_button(scene), fairness_button(t, state), *([] if scene.activity_row else scene.web_button)],
        scene.activity_row,
        [_preset_menu(scene)] if scene.settings.players_choose else [],
        [menu(t("Level"), scene.id("level"), levels)] if state.size > len(state.seats) else [],
    ]


def lobby_screen(scene: Scene) -> Screen:
    t, state = scene.t, scene.state
    if state.fixture:
        return fixture_screen(scene)
    seats = []
    for index, seat in zip(state.all_seats, state.seats, strict=True):
        notes = [t("host")] * (seat.player == state.host and len(state.seats) > 1)
        notes += [t("side {side}", side="AB"[seat.side])] * state.rules.teams
        notes += [t("cut: {word}", word=words.escape(seat.cut))] * bool(seat.cut)
        seats.append(" · ".join([f"🪑 **{scene.name(index)}**", *notes]))
    if empty := state.size - len(state.seats):
        seats.append(
            t.plural(
                "🤖 {n} computer player, unless someone joins", "🤖 {n} computer players, unless people join", empty
            )
        )
    text = lines(
        f"### {lobby_title(t, state)}",
        *seats,
        *map(words.small, waiting_lines(t, state, scene.named)),
        _rules_lines(scene, lobby.why_friendly(state, scene.settings)),
        t("A rematch: it starts when everyone is back.") if state.awaited else None,
        t("It starts by itself when enough people are ready.") if state.seeks == "gathered" else None,
        lock_text(t, state, scene.named) or t("Press **Join** to sit down. Anyone seated can press **Start**."),
        words.small(t("**Cut** adds a word of your own to the shuffle. Nobody has to.")),
        fingerprint(t, state),
    )
    return Screen(text, _controls(scene))


def started_screen(scene: Scene) -> Screen:
    """It stays in the channel, so that a record can be compared with its commitment and cuts."""
    t, state = scene.t, scene.state
    rolls = [
        ", ".join(f"{scene.name(seat)} {pips}" for seat, pips in zip(state.all_seats, dice, strict=True) if pips)
        for dice in scene.view.dealer_dice
    ]
    cuts = ", ".join(words.escape(cut) for cut in state.cuts)
    return Screen(
        lines(
            t("### {game} · match {number}", game=t(scene.wording.title), number=state.id),
            words.small(t("🎲 The highest roll deals first: {rolls}", rolls=" → ".join(rolls))) if rolls else None,
            _rules_lines(scene, state.friendly),
            fingerprint(t, state),
            words.small(t("Cuts: {words}", words=cuts)) if cuts else None,
        ),
        [[fairness_button(t, state)]],
    )
