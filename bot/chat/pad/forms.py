"""The form for one hand, and the one that asks who plays."""

from itertools import combinations, product
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat.messages.screen import control_id
from bot.text import words
from bot.text.i18n import N_, Translator
from bot.text.pad import words as text
from bot.text.pad.parsing import own_points_example, read_figures, read_own_points, write_figures
from bot.text.user_error import UserError
from okey.pad.entry import Doubling, Figures, PadEntry, can_show, counts_rack, doublings_of, kind_of
from okey.pad.state import Pad
from okey.table.refusal import Refused, Why

Answers = dict[str, str]
"""By field. A menu's is the value that was picked."""
Field = tuple[str, str | None, ui.Item[Any]]
_ORDINARY = "plain"


class Finish(NamedTuple):
    colour: int | None
    doublings: tuple[Doubling, ...]

    @property
    def value(self) -> str:
        return " ".join([*([] if self.colour is None else [str(self.colour)]), *self.doublings]) or _ORDINARY


def _modal(title: str, id: str, fields: list[Field]) -> ui.Modal:
    modal = ui.Modal(title=words.clip(title, 45), custom_id=id)
    for label, note, field in fields:
        modal.add_item(
            ui.Label(text=words.clip(label, 45), description=note and words.clip(note, 100), component=field)
        )
    modal.stop()
    return modal


def _select(id: str, titles: dict[str, str], chosen: str | None, required: bool = True) -> ui.Select[Any]:
    options = [
        discord.SelectOption(label=words.clip(title, 100), value=value, default=value == chosen)
        for value, title in titles.items()
    ]
    return ui.Select(custom_id=id, options=options, required=required, min_values=int(required))


def _line(id: str, answers: Answers, example: str, most: int = 40) -> ui.TextInput[Any]:
    return ui.TextInput(
        custom_id=id, default=answers.get(id) or None, placeholder=example or None, max_length=most, required=False
    )


def company_form(t: Translator, id: str, asker: int) -> ui.Modal:
    # Discord's API description wants this id as text, which discord.py does not see to.
    me: Any = str(asker)
    chosen = [discord.SelectDefaultValue(id=me, type=discord.SelectDefaultValueType.user)]
    members: ui.UserSelect[Any] = ui.UserSelect(
        custom_id="members", default_values=chosen, min_values=0, max_values=4, required=False
    )
    fields: list[Field] = [
        (t("Members who play"), None, members),
        (t("Others, by name"), t("With commas between them."), _line("names", {}, "", 200)),
    ]
    return _modal(t("Score pad"), id, fields)


class HandForm:
    """For one hand with one winner. Discord allows five fields, so all of a player's figures share one."""

    def __init__(self, t: Translator, pad: Pad, names: list[str], number: int, stamp: int, winner: int | None) -> None:
        self._t, self._pad, self._names, self._rules = t, pad, names, pad.rules
        self._number, self._stamp, self._winner, self._kind = number, stamp, winner, kind_of(pad.rules)
        self._standing = pad.sheet(number - 1).match.standing
        self._sides = [seat for seat in self._standing if seat == pad.rules.side(seat)]

    def _finishes(self) -> list[Finish]:
        ways = () if self._winner is None else doublings_of(self._rules)
        sets = [chosen for size in range(len(ways) + 1) for chosen in combinations(ways, size)]
        has_colour = self._kind == "banko" and (self._winner is not None or can_show(self._rules))
        colours = range(4) if has_colour else [None]
        return [Finish(colour, doublings) for doublings, colour in product(sets, colours)]

    def _finish_title(self, finish: Finish) -> str:
        t, colour = self._t, finish.colour
        ways = [t(text.DOUBLINGS[name]) for name in finish.doublings]
        if colour is None:
            return " + ".join(ways) or t("An ordinary finish")
        return " + ".join([f"{words.SHAPES[colour]} {t(text.COLOURS[colour])}", *ways])

    def _hint(self, seat: int) -> str:
        t = self._t
        if not counts_rack(self._rules, seat, self._winner):
            empty = t("Leave it empty.")
            hints = [empty, t("+101: a penalty.") if self._kind == "101" else ""]
        elif self._kind == "101":
            hints = [t("Empty: did not open."), t("35p: pairs."), t("+101: a penalty.")]
        else:
            hints = [t("35p: pairs.")]
        shown = t("g: gösterge.") if can_show(self._rules) else ""
        return " ".join(filter(None, [*hints, shown, t("=250: your own score.")]))

    def _seat_fields(self, answers: Answers) -> list[Field]:
        """Those who have a sum to tell come first."""
        t, fields = self._t, list[Field]()
        for seat in sorted(self._standing, key=lambda seat: not counts_rack(self._rules, seat, self._winner)):
            example = t("Left-over sum") if counts_rack(self._rules, seat, self._winner) else ""
            name = f"🏆 {self._names[seat]}" if seat == self._winner else self._names[seat]
            fields.append((name, self._hint(seat), _line(f"seat{seat}", answers, example)))
        return fields

    def _classic_fields(self, answers: Answers) -> list[Field]:
        t, fields = self._t, list[Field]()
        if can_show(self._rules):
            titles = {str(seat): self._names[seat] for seat in self._standing}
            fields.append((t(text.WHO_SHOWED), None, _select("shown", titles, answers.get("shown"), required=False)))
        order = ", ".join(words.clip(self._names[seat], 12) for seat in self._sides)
        own = _line("own", answers, own_points_example(len(self._sides)))
        return [*fields, (t("Your own points, if they differ"), t("In this order: {names}", names=order), own)]

    def modal(self, answers: Answers) -> ui.Modal:
        t, fields = self._t, list[Field]()
        if len(finishes := self._finishes()) > 1:
            titles = {finish.value: self._finish_title(finish) for finish in finishes}
            label = t("The indicator's colour, and the finish") if self._kind == "banko" else t("The finish")
            fields.append((label, None, _select("finish", titles, answers.get("finish", _ORDINARY))))
        fields += self._classic_fields(answers) if self._kind == "classic" else self._seat_fields(answers)
        who = t(text.NOBODY) if self._winner is None else self._names[self._winner]
        winner = "" if self._winner is None else self._winner
        id = control_id("pad-told", self._pad.id, self._number, self._stamp, winner)
        return _modal(f"{t('Hand {number}', number=self._number)}: {who}", id, fields)

    def answers_of(self, entry: PadEntry) -> Answers:
        """To correct a hand, the form opens as it was filled in. Figures typed for another winner are left out."""
        is_same = entry.winner == self._winner
        answers = {"finish": Finish(entry.colour, entry.doublings).value}
        if self._kind == "classic":
            typed = [entry.figures[seat].typed if is_same else None for seat in self._sides]
            own = " ".join("?" if figure is None else str(figure) for figure in typed)
            return answers | {"shown": str(entry.shown), "own": own if own.strip("? ") else ""}
        for seat, told in enumerate(entry.figures):
            kept = told if counts_rack(self._rules, seat, self._winner) else Figures(penalties=told.penalties)
            kept = kept.model_copy(update={"typed": told.typed if is_same else None})
            answers[f"seat{seat}"] = write_figures(kept, seat == entry.shown)
        return answers

    def _read_seat(self, seat: int, typed: str) -> tuple[Figures, bool]:
        told, has_shown = read_figures(typed, self._names[seat])
        is_idle = told.left and (seat == self._winner or (self._winner is None and self._kind == "banko"))
        if is_idle or (told.penalties and self._kind == "banko"):
            raise UserError(
                N_("The rules have no use for “{typed}” for {name}. To give your own score, put = before it."),
                typed=words.escape(typed),
                name=words.escape(self._names[seat]),
            )
        return told, has_shown

    def read(self, answers: Answers) -> PadEntry:
        finishes = {finish.value: finish for finish in self._finishes()}
        if (finish := finishes.get(answers.get("finish") or _ORDINARY)) is None:
            raise Refused(Why.PAD_NO_SUCH_FINISH)
        figures, shows = [Figures()] * len(self._names), []
        if self._kind == "classic":
            shows = [seat for seat in self._standing if answers.get("shown") == str(seat)]
            for seat, own in zip(self._sides, read_own_points(answers.get("own", ""), len(self._sides)), strict=True):
                figures[seat] = Figures(typed=own)
        else:
            for seat in self._standing:
                figures[seat], has_shown = self._read_seat(seat, answers.get(f"seat{seat}", ""))
                shows += [seat] * has_shown
        if len(shows) > 1:
            raise Refused(Why.PAD_NO_SUCH_FINISH)
        return PadEntry(
            winner=self._winner,
            doublings=finish.doublings,
            colour=finish.colour,
            shown=shows[0] if shows else None,
            figures=tuple(figures),
        )
