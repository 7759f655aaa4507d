"""All that a screen may know about a table. There is no rack in it."""

from typing import Any, NamedTuple

from bot.chat.pictures.canvas import drawable
from bot.chat.screens.screen import control_id
from bot.text import words
from bot.text.games import WORDINGS
from bot.text.games.wording import Wording
from bot.text.i18n import Translator
from data.players import Players
from data.settings import ServerSettings
from data.tables import PastHand
from okey.hand import Hand
from okey.table.state import Snapshot, TableState
from okey.views import TableView

COMPUTER_NAMES = ("Pamuk", "Zeytin", "Tarçın", "Boncuk")


def player_name(t: Translator, players: Players, player: int) -> str:
    found = players[player]
    return (words.one_line(found.name) or "?") if found.user else t("Former player")


def seat_names(t: Translator, players: Players, state: TableState) -> tuple[str, ...]:
    return tuple(
        f"🤖{COMPUTER_NAMES[index]}" if seat.player is None else player_name(t, players, seat.player)
        for index, seat in enumerate(state.seats)
    )


class Scene(NamedTuple):
    t: Translator
    state: TableState
    settings: ServerSettings
    names: tuple[str, ...]
    """By the table's seats, unescaped."""
    pictures: bool
    deadline: float = 0
    public: TableView | None = None
    dice: tuple[int, ...] = ()
    dealer_dice: tuple[tuple[int, ...], ...] = ()

    @property
    def table(self) -> TableView:
        assert self.public
        return self.public

    @property
    def wording(self) -> Wording[Any]:
        return WORDINGS[self.state.game_name]

    @property
    def hints(self) -> bool:
        allowed = self.settings.hints
        return allowed == "always" or (allowed == "practice" and len(self.state.people) == 1)

    def name(self, seat: int) -> str:
        """The name at a seat of the table, for a message."""
        return words.escape(self.names[seat], 32)

    def who(self, hand_seat: int) -> str:
        """The name at a seat of the hand, which skips those who are out."""
        return self.name(self.state.dealt[hand_seat])

    def plain(self, hand_seat: int) -> str:
        return self.names[self.state.dealt[hand_seat]]

    def drawn_name(self, seat: int) -> str:
        """For a picture, whose font lacks some scripts."""
        name = self.names[seat]
        return name if drawable(name) else drawable(self.t("Player {number}", number=seat + 1)) or f"P{seat + 1}"

    def id(self, action: str, *arguments: object) -> str:
        return control_id(action, self.state.id, *arguments)

    def move_id(self, action: str, *arguments: object) -> str:
        """For a control that is good for this move only."""
        return self.id(action, self.state.move, *arguments)


def scene_of(
    t: Translator, snapshot: Snapshot, players: Players, settings: ServerSettings, pictures: bool, deadline: float
) -> Scene:
    state, hand, proof = snapshot
    scene = Scene(t, state, settings, seat_names(t, players, state), pictures, deadline)
    return (
        scene._replace(public=hand.table, dice=proof.dice, dealer_dice=proof.dealer_dice) if hand and proof else scene
    )


def past_scene(
    t: Translator, past: PastHand, players: Players, settings: ServerSettings, pictures: bool
) -> tuple[Scene, list[Hand[Any]]]:
    """A finished hand's scene. Its racks are no secret any more, so its every state comes with it."""
    states = list(past.record.states())
    state = past.state.but(hand=past.number, dealt=past.summary.dealt, counted=past.summary.counted)
    return scene_of(t, Snapshot(state, states[-1], past.record.proof), players, settings, pictures, 0), states
