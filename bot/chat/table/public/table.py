"""The public table."""

from bot.chat.messages.screen import PRIMARY, Attachment, Screen, button, control_id, lines
from bot.chat.pictures import table as drawing
from bot.chat.pictures.canvas import to_png
from bot.chat.table.public import groups as table_groups
from bot.chat.table.public import openings as table_openings
from bot.chat.table.public.fixture import fixture_line
from bot.chat.table.public.sheet import sheet_button
from bot.chat.table.public.ways_in import options_button
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table.ranking import seat_note
from bot.text.table.results import hand_of_match, vote_text
from bot.text.table.seats import vote_out_lines, waiting_lines
from bot.text.table.story import tell
from bot.text.table.talk import remark_text
from bot.text.table.turns import last_turns
from bot.text.tournament.words import fixture_notice
from bot.text.words import NBSP
from okey.seats import HandSeat, TableSeat
from okey.tiles import Tile


def _top_discards(scene: Scene) -> dict[TableSeat, Tile]:
    return {seat: pile[-1] for seat, pile in zip(scene.state.dealt, scene.table.piles, strict=True) if pile}


def seat_lines(scene: Scene, discards: bool) -> list[str]:
    t, state, tops = scene.t, scene.state, _top_discards(scene) if discards else {}
    parts = []
    for index, seat, total in zip(state.all_seats, state.seats, scene.view.points, strict=True):
        notes = []
        if state.rules.teams:
            notes.append(t("side {side}", side="AB"[seat.side]))
        if index not in state.dealt:
            notes.append(t("out"))
        elif seat.status != "here":
            notes.append(t("away") if seat.status == "away" else seat_note(t, state, index) or "")
        if index in tops:
            notes.append(t("pile: {tile}", tile=words.sign(tops[index], scene.table.okey)))
        suffix = f" ({', '.join(notes)})" if notes else ""
        parts.append(f"{words.SEAT_MARKS[index]}{NBSP}{scene.name(index)}{NBSP}**{total}**{suffix}")
    return parts


def facts(scene: Scene) -> str:
    table = scene.table
    return scene.t(
        "Indicator {indicator} · okey ⭐ is {okey} · stock {stock}",
        indicator=words.face_sign(table.indicator),
        okey=words.face_sign(table.okey),
        stock=table.stock,
    )


def facts_aloud(scene: Scene) -> str:
    t, table = scene.t, scene.table
    return t(
        "The indicator is {indicator}, so {okey} is wild. Stock: {stock}.",
        indicator=words.face_name(t, table.indicator),
        okey=words.face_name(t, table.okey),
        stock=table.stock,
    )


def last_moves(scene: Scene, most: int, but: HandSeat | None = None) -> list[str]:
    """Leaving out a player's own keeps their rack the same height through their turn."""
    events = [event for event in scene.table.events[-2 * most - 8 :] if event.seat != but]
    text = tell(scene.t, events, scene.table.okey, scene.who)
    return [words.small(words.clip(line, 200)) for line in text[-most:]]


def middle(scene: Scene, dice: tuple[int, ...] = ()) -> drawing.Middle:
    t = scene.t
    return drawing.Middle(scene.table.indicator, scene.table.stock, (t("Indicator"), t("Okey"), t("Stock")), dice)


def pause_notice(scene: Scene) -> str:
    when = words.relative(scene.deadline)
    if scene.state.paused == "access":
        return scene.t(
            "⏸️ **Paused:** I cannot write in this channel. The match ends {when} unless I can again.", when=when
        )
    return scene.t("⏸️ **Paused:** everyone is away. Press **My rack** to play on, or the match ends {when}.", when=when)


def _turn_line(scene: Scene) -> str:
    t, state, name = scene.t, scene.state, scene.who(scene.table.turn)
    seat = state.seat(state.at_table(scene.table.turn))
    if state.paused:
        return pause_notice(scene)
    if seat.player is None:
        return t("▶️ **{name}** is thinking…", name=name)
    if seat.status != "here":
        return t("▶️ The computer plays for **{name}**.", name=name)
    return t("▶️ **{name}** to play. Time is up {when}.", name=name, when=words.relative(scene.deadline))


def _deal_line(scene: Scene) -> str:
    assert scene.state.match
    return scene.t(
        "{name} deals: the dice chose stack {stack}, and its tile {tile} as the indicator.",
        name=scene.name(scene.state.match.dealer),
        stack=scene.view.dice[0],
        tile=scene.view.dice[-1],
    )


def _picture(scene: Scene, first_round: bool) -> Attachment:
    t, state, table, tops = scene.t, scene.state, scene.table, _top_discards(scene)
    assert state.match
    progress = table_openings.drawn(scene)
    on_turn = None if state.paused or state.is_sealed else state.at_table(table.turn)
    chairs = [
        drawing.Chair(
            scene.drawn_name(seat),
            str(total),
            seat == on_turn,
            seat not in state.dealt,
            seat == state.match.dealer,
            tops.get(seat),
            progress.get(seat),
        )
        for seat, total in zip(state.all_seats, scene.view.points, strict=True)
    ]
    dice = (scene.view.dice[0], scene.view.dice[-1]) if first_round else ()
    png = to_png(drawing.table(chairs, middle(scene, dice)), *table_groups.bands(scene))
    alt = [*[t("{name} is on turn.", name=scene.plain(table.turn))] * (table.result is None), facts_aloud(scene)]
    alt += [
        t("On the pile of {name}: {tile}.", name=scene.names[seat], tile=words.name(t, tile, table.okey))
        for seat, tile in tops.items()
    ]
    alt += [f"{words.SEAT_MARKS[seat]} {text}." for seat, text in table_openings.written(scene).items()]
    return Attachment("table.png", png, " ".join([*alt, table_groups.aloud(scene)]).strip())


def _last_turns(scene: Scene) -> dict[TableSeat, str]:
    turns = last_turns(scene.t, scene.table, scene.who, scene.state.timed_out)
    return {scene.state.at_table(seat): text for seat, text in turns.items()}


def _written_table(scene: Scene) -> list[str]:
    """In place of the picture. Each seat has its last turn under it."""
    progress, turns, parts = table_openings.written(scene), _last_turns(scene), []
    for seat, line in zip(scene.state.all_seats, seat_lines(scene, discards=True), strict=True):
        parts.append(f"{line} · {progress[seat]}" if seat in progress else line)
        if seat in turns:
            parts.append(words.small(turns[seat]))
    return [*parts, facts(scene), table_groups.written(scene)]


def _beside_picture(scene: Scene) -> list[str]:
    turns = [f"{words.SEAT_MARKS[seat]}{NBSP}{text}" for seat, text in _last_turns(scene).items()]
    return [words.small(line) for line in (" · ".join(seat_lines(scene, discards=False)), *turns)]


def heading(scene: Scene) -> str:
    t, game = scene.t, scene.t(scene.wording.title)
    if length := hand_of_match(scene.view):
        return t("**{game} · hand {number} of {hands}**", game=game, number=length[0], hands=length[1])
    return t("**{game} · hand {number}**", game=game, number=scene.state.hand)


def table_screen(scene: Scene) -> Screen:
    t, state, table = scene.t, scene.state, scene.table
    first_round = table.discards < table.seats
    text = lines(
        heading(scene),
        *(_beside_picture(scene) if scene.pictures else _written_table(scene)),
        table_openings.penalties(scene),
        table_openings.to_beat(scene),
        None if state.is_sealed else _turn_line(scene),
        fixture_notice(t, state),
        vote_text(t, state),
        *vote_out_lines(t, state, scene.named),
        *map(words.small, waiting_lines(t, state, scene.named)),
        words.small(_deal_line(scene)) if first_round else None,
        fixture_line(scene),
        words.small(remark_text(t, scene.remark, scene.shown_names)) if scene.remark else None,
    )
    buttons = [
        button(t("My rack"), scene.id("rack"), PRIMARY),
        sheet_button(t, state),
        button(t("Help"), control_id("help", state.game_name)),
        *[button("💬", scene.id("talk"))] * (scene.settings.table_talk and len(state.people) > 1),
    ]
    seating = [
        button(t("Join"), scene.id("join")),
        *[options_button(scene)] * (state.fixture is None),
        button(t("Leave…"), scene.id("quit")),
    ]
    return Screen(
        text, [buttons, seating, scene.activity_row], _picture(scene, first_round) if scene.pictures else None
    )


def call_screen(scene: Scene, user: int, reminder: bool) -> Screen:
    t, facts = scene.t, {"mention": f"<@{user}>", "when": words.relative(scene.deadline)}
    if reminder:
        text = t("⏰ {mention}, your time is up {when}. Then a safe move is made for you.", **facts)
    else:
        text = t("{mention}, it's your turn.", **facts)
    return Screen(text, [[button(t("My rack"), scene.id("rack"), PRIMARY)]], notifies=True)
