"""The end of a hand."""

from bot.chat.messages.screen import GOOD, Attachment, Screen, button, lines
from bot.chat.pictures.canvas import Picture, to_png
from bot.chat.pictures.rack import rack
from bot.chat.pictures.rows import Laid, heading, rows
from bot.chat.pictures.scores import Line, scores
from bot.chat.pictures.sprites import look
from bot.chat.table.public import groups as table_groups
from bot.chat.table.public import leftovers
from bot.chat.table.public.fairness import fairness_button
from bot.chat.table.public.sheet import sheet_button
from bot.chat.table.scene import Scene
from bot.text import words
from bot.text.table.results import hand_headline, hand_notes, league_text
from bot.text.tournament.words import same_racks
from okey.seats import HandSeat, hand_seats
from okey.table.past import PastHand, Summary


def _score_line(scene: Scene, summary: Summary, seat: HandSeat) -> str:
    t, at = scene.t, summary.dealt[seat]
    notes = [scene.wording.explain_score(t, scene.table, seat), t("out") if at in summary.out else ""]
    change, total = words.signed(summary.change[seat]), summary.totals[at]
    return " · ".join(filter(None, [f"{words.SEAT_MARKS[at]} {scene.name(at)} **{total}** ({change})", *notes]))


def _picture(scene: Scene, summary: Summary, left: leftovers.Racks, alt: str) -> Attachment:
    t, table, result = scene.t, scene.table, scene.table.result
    assert result
    parts: list[Picture] = [rows(table_groups.laid(scene))]
    if result.last_tile is not None:
        parts.append(rows([Laid([look(result.last_tile, table.okey)], t("The last tile"))], 54))
    if result.groups:
        parts.append(rack(result.groups, (), table.okey))
    if left:
        parts += [heading(t("Left on the racks")), rows(leftovers.laid(scene, left))]
    sheet = [
        Line(
            at,
            scene.drawn_name(at),
            scene.wording.formula(table, seat),
            words.signed(summary.change[seat]),
            str(summary.totals[at]),
            scene.state.rules.gain * summary.change[seat] >= 0,
            seat == result.winner,
        )
        for seat, at in zip(hand_seats(len(summary.dealt)), summary.dealt, strict=True)
    ]
    changes = "; ".join(f"{scene.names[line.seat]} {line.total} ({line.change})" for line in sheet)
    said = f"{alt} {changes} {leftovers.aloud(scene, left)}"
    return Attachment("result.png", to_png(*parts, scores(sheet)), said.strip())


def result_screen(scene: Scene, past: PastHand) -> Screen:
    t, summary, okey, result = scene.t, past.summary, scene.table.okey, scene.table.result
    assert result
    aloud = "; ".join(words.names(t, group, okey) for group in result.groups)
    goes_on = scene.deadline and past.state.stage == "playing"
    counts_down = goes_on and not past.state.lone_player
    league = league_text(t, scene.state, summary, scene.shown_names)
    left, seats = leftovers.racks(scene, past), []
    for seat, at in zip(hand_seats(len(summary.dealt)), summary.dealt, strict=True):
        seats.append(_score_line(scene, summary, seat))
        if at in left and not scene.pictures:
            seats.append(words.small(words.grouped(left[at], okey)))
    text = lines(
        hand_headline(t, scene.view, scene.shown_names),
        None if scene.pictures else words.grouped(result.groups, okey),
        None
        if scene.pictures or result.last_tile is None
        else f"{t('The last tile')}: {words.sign(result.last_tile, okey)}",
        scene.wording.explain_finish(t, scene.table),
        *seats,
        *leftovers.side_sums(scene),
        words.small(league) if league and not summary.league else league,
        *same_racks(t, past.state, past.number, scene.shown_names),
        *hand_notes(t, past, scene.shown_names),
        words.small(t("Next hand: {when}", when=words.relative(scene.deadline))) if counts_down else None,
    )
    buttons = [
        button(t("Review"), scene.id("review", past.number)),
        sheet_button(t, scene.state),
        button(t("Record"), scene.id("record", past.number)),
        fairness_button(t, scene.state, past.number),
    ]
    alt = t("The winning rack: {tiles}.", tiles=aloud) if aloud else ""
    onwards = [[button(t("Next hand"), scene.id("next", past.number), GOOD)]] if goes_on else []
    return Screen(text, [buttons, *onwards], _picture(scene, summary, left, alt) if scene.pictures else None)
