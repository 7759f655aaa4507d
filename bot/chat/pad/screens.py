"""A pad's message, and the private screens that lead from it."""

from collections.abc import Sequence

from bot.chat.messages.screen import (
    GOOD,
    MENU_SIZE,
    PRIMARY,
    RISKY,
    Attachment,
    Row,
    Screen,
    button,
    choice,
    control_id,
    lines,
    menu,
)
from bot.chat.pictures.canvas import drawable, to_png
from bot.chat.pictures.pad import paper
from bot.chat.table.public.sheet import grid
from bot.text import words
from bot.text.i18n import Translator
from bot.text.pad import words as text
from bot.text.table.results import movement_text
from data.players import Players
from okey.pad.state import Pad
from okey.real_tiles import ScoredHand
from okey.table.past import SheetRow
from okey.table.server_rules import ServerRules

_ROWS_SHOWN = 20


def _changes(hand: ScoredHand) -> list[str]:
    return [words.signed(points) if seat in hand.seats else "·" for seat, points in enumerate(hand.points)]


def _grid(pad: Pad, names: Sequence[str]) -> str | None:
    hands, match = pad.sheet()
    rows = [
        SheetRow(
            hand=number,
            changes=tuple(points if seat in hand.seats else None for seat, points in enumerate(hand.points)),
            totals=match.points,
            winner=hand.winner,
        )
        for number, hand in enumerate(hands, 1)
    ]
    return grid(names, rows[-_ROWS_SHOWN:]) if rows else None


def _picture(t: Translator, pad: Pad, names: Sequence[str]) -> Attachment:
    (hands, match), places = pad.sheet(), pad.places()
    drawn = [drawable(name) or str(seat) for seat, name in enumerate(names, 1)]
    winners = [place == 1 < max(places) for place in places]
    picture = paper(drawn, [(_changes(hand), hand.winner) for hand in hands], match.points, winners)
    totals = "; ".join(f"{name} {total}" for name, total in zip(names, match.points, strict=True))
    return Attachment("yazboz.png", to_png(picture), f"{t('Score sheet')}: {totals}")


def _players(t: Translator, pad: Pad, names: Sequence[str]) -> list[str]:
    totals = pad.sheet().match.points
    if pad.stage in ("open", "dropped"):
        seats = zip(words.SEAT_MARKS, names, totals, strict=False)
        return [" · ".join(words.NBSP.join([mark, name, f"**{total}**"]) for mark, name, total in seats)]
    places, moved, told = pad.places(), {movement.player: movement for movement in pad.movements}, []
    for seat in sorted(range(len(names)), key=places.__getitem__):
        told.append(f"{words.place(places[seat]) if max(places) > 1 else '▫️'} {names[seat]} **{totals[seat]}**")
        if pad.people[seat] in moved:
            told.append(words.small(movement_text(t, moved[pad.people[seat]])))
    return told


def _winner_rows(t: Translator, pad: Pad, names: Sequence[str], number: int, stamp: int) -> list[Row]:
    """The last row has room for more."""
    id = control_id("pad-won", pad.id, number, stamp)
    standing = pad.sheet(number - 1).match.standing
    return [
        [button(words.clip(names[seat], 16), control_id(id, seat), PRIMARY) for seat in standing],
        [button(t(text.NOBODY), control_id(id, ""))],
    ]


def _controls(t: Translator, pad: Pad, names: Sequence[str], has_page: bool) -> list[Row]:
    if pad.stage == "waiting":
        confirm = button(t("Confirm"), control_id("pad-confirm", pad.id, pad.revision), GOOD)
        return [[confirm, button(t("Reopen"), control_id("pad-reopen", pad.id))]]
    if pad.is_closed:
        return []
    winners, nobody = _winner_rows(t, pad, names, len(pad.hands) + 1, 0) if pad.takes_a_hand() else ([], [])
    page = [button(t("Open the pad's page"), control_id("pad-page", pad.id))] * has_page
    hands = [
        choice(t("Hand {number}", number=number), written.stamp, " · ".join(_changes(hand)))
        for number, (written, hand) in enumerate(zip(pad.hands, pad.sheet().hands, strict=True), 1)
    ]
    correct = [menu(t("Correct or undo a hand…"), control_id("pad-hand", pad.id), hands[::-1][:MENU_SIZE])]
    finish = button(t("Finish"), control_id("pad-finish", pad.id), GOOD)
    return [winners, [*nobody, finish, *page], correct if hands else []]


def pad_screen(
    t: Translator, pad: Pad, players: Players, server_rules: ServerRules, has_page: bool, pictures: bool
) -> Screen:
    names = text.names_on(t, players, pad)
    shown = [words.escape(name) for name in names]
    picture = _picture(t, pad, names) if pictures and pad.stage in ("waiting", "kept") else None
    is_seating = pad.fixture is not None and pad.stage == "open" and not pad.hands
    called = [f"<@{players[player].user}>" for player in pad.people if players[player].user] if is_seating else []
    return Screen(
        lines(
            f"### {text.title(t, pad)}",
            " ".join(called),
            *_players(t, pad, shown),
            None if picture else _grid(pad, names),
            words.small(" ".join(notes)) if (notes := text.notes(t, pad, shown, server_rules)) else None,
            text.status(t, pad, shown),
            f"**{t(text.WHO_FINISHED, number=len(pad.hands) + 1)}**" if pad.takes_a_hand() else None,
        ),
        _controls(t, pad, names, has_page),
        picture,
    )


def _told(pad: Pad, names: Sequence[str], number: int) -> str:
    changes = zip(names, _changes(pad.sheet().hands[number - 1]), strict=True)
    return " · ".join(f"{words.escape(name)} **{change}**" for name, change in changes)


def hand_text(t: Translator, pad: Pad, players: Players, number: int) -> str:
    return f"{t('Hand {number}', number=number)}: {_told(pad, text.names_on(t, players, pad), number)}"


def hand_screen(t: Translator, pad: Pad, players: Players, number: int, may_correct: bool = True) -> Screen:
    """For entering the next hand, or for correcting or undoing one that is there."""
    stamp = pad.hands[number - 1].stamp if number <= len(pad.hands) else 0
    winners, nobody = _winner_rows(t, pad, text.names_on(t, players, pad), number, stamp) if may_correct else ([], [])
    undo = [button(t(text.UNDO_HAND, number=number), control_id("pad-undo", pad.id, stamp), RISKY)] * bool(stamp)
    question = f"**{t(text.WHO_FINISHED, number=number)}**" if may_correct else None
    return Screen(lines(hand_text(t, pad, players, number) if stamp else None, question), [winners, [*nobody, *undo]])


def finish_screen(t: Translator, pad: Pad) -> Screen:
    question = t.plural("Finish the pad after {n} hand?", "Finish the pad after {n} hands?", len(pad.hands))
    return Screen(question, [[button(t("Finish"), control_id("pad-finished", pad.id, pad.revision), GOOD)]])


def retry_screen(problem: str, label: str, id: str) -> Screen:
    return Screen(problem, [[button(label, id, PRIMARY)]])
