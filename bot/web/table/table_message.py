"""A live table as one visitor sees it, from views alone."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple, cast

from bot.text import words
from bot.text.games import WORDINGS
from bot.text.games.penalties import announced, charges
from bot.text.games.yuzbir import towards_opening
from bot.text.i18n import Translator
from bot.text.table.lobby import counting, lobby_title, presets_on_offer, rule_lines
from bot.text.table.results import hand_of_match, vote_text
from bot.text.table.seats import Naming, lock_text, vote_out_lines, waiting_lines
from bot.text.table.story import tell
from bot.text.table.timeouts import timeout_lines
from bot.text.tournament.words import fixture_name, fixture_notice
from bot.web.protocol import server_messages
from bot.web.table.seats_message import terms_part
from data.settings.settings import ServerSettings
from okey.calls.call import missing
from okey.classic.hand import ClassicTable, ClassicView, why_not_show
from okey.classic.plans import finish_on_offer
from okey.moves import Add, GroupsMove, Open, Swap, TileMove
from okey.plans import Play
from okey.seats import HandSeat, TableSeat
from okey.table import lobby
from okey.table.checks import gives_hints
from okey.table.state import TableState
from okey.table.views import PublicView, RackView
from okey.table.waits import wait_of
from okey.tiles import Tile, Tiles, flatten
from okey.views import Event, TableView
from okey.yuzbir.groups import Group
from okey.yuzbir.opening import best_opening
from okey.yuzbir.risks import may_feed
from okey.yuzbir.shed import can_use_discard
from okey.yuzbir.table import Opening, YuzbirTable, YuzbirView

_HAPPENINGS = 12
"""At least so many of the last moves are told. Older ones go this many at a time, so most frames only add one."""
_spelling = lru_cache(maxsize=64)(Tile.__str__)
# Few moves change these parts. One that is the same object as in the last frame is neither built nor compared.
_Length = lru_cache(maxsize=256)(server_messages.Length)
_Needed = lru_cache(maxsize=2048)(server_messages.Needed)


def spelt(tiles: Iterable[Tile]) -> list[str]:
    return list(map(_spelling, tiles))


@lru_cache(maxsize=4096)
def _laid_tile(tile: Tile, faces: Tiles) -> server_messages.LaidTile:
    return server_messages.LaidTile(tile=str(tile), stands_for=spelt(faces))


@lru_cache(maxsize=8192)
def _laid(number: int, owner: TableSeat, group: Group) -> server_messages.Laid:
    tiles = [
        _laid_tile(tile, group.stands_for(at) if tile == group.okey else ()) for at, tile in enumerate(group.tiles)
    ]
    return server_messages.Laid(number=number, owner=owner, tiles=tiles)


def laid_groups(state: TableState, hand: TableView) -> list[server_messages.Laid]:
    groups = hand.groups if isinstance(hand, YuzbirTable) else ()
    return [_laid(number, state.at_table(group.owner), group) for number, group in enumerate(groups, 1)]


class _Turn(NamedTuple):
    can: list[server_messages.Action]
    offer_is_good: bool
    fits: list[server_messages.Fit]
    towards_opening: server_messages.Needed | None = None
    opening: Sequence[Tiles] = ()


def _possible(actions: dict[server_messages.Action, object]) -> list[server_messages.Action]:
    return [action for action, is_possible in actions.items() if is_possible]


def _classic_turn(view: ClassicView, best: Play | None) -> _Turn:
    if not view.on_turn:
        return _Turn([], False, [])
    wins, has_stock = finish_on_offer(view) is not None, view.table.stock > 0
    can = _possible(
        {
            "draw": view.must_draw and has_stock,
            "take": view.must_draw,
            "declare": view.must_discard and wins,
            "show": why_not_show(view) is None,
            "pass": view.must_draw and not has_stock,
        }
    )
    return _Turn(can, view.must_draw and wins, [])


@lru_cache(maxsize=4096)
def _fit(tile: Tile, group: int, swaps: bool) -> server_messages.Fit:
    return server_messages.Fit(tile=str(tile), group=group, swaps=swaps)


def _yuzbir_turn(view: YuzbirView, best: Play | None) -> _Turn:
    table, opening = view.table, view.table.openings[view.seat]
    held = set(view.rack)
    fitting = [
        (tile, number, tile in group.swapping)
        for number, group in enumerate(table.groups, 1)
        for tile in held.intersection(group.fitting + group.swapping)
    ]
    fits = [_fit(*each) for each in sorted(fitting)]
    plays = view.must_discard and not table.must_wait(view.seat)
    way = (best_opening(view, pairs=False) or best_opening(view, pairs=True)) if plays and not opening else None
    can = _possible(
        {
            "draw": view.must_draw,
            "take": view.must_draw and not table.returned,
            "return": plays and table.taken is not None,
            "finish": plays and best and best.finishes and best.moves,
            "open": way,
            "lay melds": plays and opening and not opening.pairs,
            "lay pairs": plays and opening and table.pairs_allowed,
            "all": plays and opening and best and best.moves,
        }
    )
    towards = None
    if not opening:
        towards = _Needed(points=towards_opening(view, False), pairs=towards_opening(view, True))
    return _Turn(can, view.must_draw and can_use_discard(view), fits, towards, way.groups if way else ())


_TURNS: dict[str, Callable[[Any, Play | None], _Turn]] = {"classic": _classic_turn, "101": _yuzbir_turn}


def rack_part(view: RackView, settings: ServerSettings) -> server_messages.Rack:
    own, state = view.hand, view.public.state
    is_over = own.table.result is not None or state.stage == "closed"
    turn = _Turn([], False, []) if is_over else _TURNS[state.game_name](own, view.best)
    phase: Literal["wait", "draw", "discard"] = "draw" if own.must_draw else "discard" if own.must_discard else "wait"
    return server_messages.Rack(
        tiles=spelt(own.rack),
        fresh=None if own.fresh is None else str(own.fresh),
        phase="over" if is_over else phase,
        can=turn.can,
        offer_is_good=turn.offer_is_good,
        fits=turn.fits,
        towards_opening=turn.towards_opening,
        opening=[spelt(group) for group in turn.opening],
        left_pile=spelt(own.table.piles[own.seat - 1]),
        own_pile=spelt(own.table.piles[own.seat]),
        may_feed=not is_over and isinstance(own.table, YuzbirTable) and may_feed(cast(YuzbirView, own)),
        has_hints=gives_hints(state, settings),
        cost=own.table.cost_of(own.rack) if isinstance(own.table, ClassicTable) and own.table.rules.banko else None,
    )


class KeptRack:
    """One page's `Rack`. Its suggestions are worked out once for a position, and few of the others' moves change it."""

    def __init__(self) -> None:
        self._last: tuple[object, server_messages.Rack] | None = None

    def part(self, view: RackView, settings: ServerSettings) -> server_messages.Rack:
        own, table, state = view.hand, view.hand.table, view.public.state
        subject = (
            (state.id, state.hand, state.stage, gives_hints(state, settings)),
            (own.seat, own.rack, state.move if own.seat == table.turn or table.result else None, view.best),
            (table.piles[own.seat - 1], table.piles[own.seat], table.stock > 0),
            (table.groups, table.openings) if isinstance(table, YuzbirTable) else None,
        )
        if self._last is None or self._last[0] != subject:
            self._last = subject, rack_part(view, settings)
        return self._last[1]


def _table_event(seat: TableSeat, number: int, event: Event) -> server_messages.TableEvent:
    move, tiles = event.move, () if event.tile is None else (event.tile,)
    moved: Sequence[Tile] = tiles
    if isinstance(move, TileMove | Swap):
        moved = (move.tile,)
    elif isinstance(move, Add):
        moved = move.tiles
    elif isinstance(move, GroupsMove):
        moved = flatten(move.groups)
    group = move.group if isinstance(move, Add | Swap) else None
    return server_messages.TableEvent(number=number, seat=seat, word=move.word, tiles=spelt(moved), group=group)


def _length(view: PublicView) -> server_messages.Length | None:
    length = hand_of_match(view)
    return _Length(number=length[0], hands=length[1]) if length else None


def _happenings(
    state: TableState, hand: TableView, first: int, before: server_messages.Felt | None
) -> list[server_messages.TableEvent]:
    known = (
        [told for told in before.happenings if told.number > first] if before and before.number == state.hand else []
    )
    start = first + len(known)
    news = enumerate(hand.events[start:], start + 1)
    return known + [_table_event(state.at_table(event.seat), number, event) for number, event in news]


def _felt(
    t: Translator, view: PublicView, hand: TableView, names: Sequence[str], before: server_messages.Felt | None
) -> server_messages.Felt:
    state, first = view.state, max(0, len(hand.events) // _HAPPENINGS - 1) * _HAPPENINGS

    def who(seat: HandSeat) -> str:
        return names[state.at_table(seat)]

    told = tell(t, hand.events[-2:], hand.okey, who)
    if hand.events and isinstance(move := hand.events[-1].move, GroupsMove):  # The groups are in plain sight.
        name = who(hand.events[-1].seat)
        told = [t("{name} opened.", name=name) if isinstance(move, Open) else t("{name} laid more tiles.", name=name)]
    if len(hand.events) - 1 in state.timed_out:
        told = timeout_lines(t, view, names)
    needed = _Needed(points=hand.needed(False), pairs=hand.needed(True)) if isinstance(hand, YuzbirTable) else None
    return server_messages.Felt(
        number=state.hand,
        indicator=str(hand.indicator),
        okey=str(hand.okey),
        stock=hand.stock,
        turn=view.on_turn,
        is_over=hand.result is not None or state.stage == "closed",
        pairs_count=not isinstance(hand, ClassicTable) or hand.rules.pairs,
        runs_wrap=state.game.runs_wrap,
        length=_length(view),
        needed=needed,
        groups=laid_groups(state, hand),
        happenings=_happenings(state, hand, first, before),
        last_move=told[-1] if told else "",
        penalties=[
            server_messages.Penalty(event=charge.at + 1, text=announced(t, charge, who))
            for charge in charges(hand)
            if charge.at >= first
        ],
    )


def _dealt(state: TableState, hand: TableView, at: TableSeat, held: Sequence[int]) -> dict[str, Any]:
    if (seat := state.in_hand(at)) is None:
        return {}
    pile, opening = hand.piles[seat], hand.openings[seat] if isinstance(hand, YuzbirTable) else None
    return {"is_dealt": True, "tiles": held[seat], "pile": _spelling(pile[-1]) if pile else None, "opening": opening}


@lru_cache(maxsize=4096)
def _chair(opening: Opening | None = None, **facts: Any) -> server_messages.Chair:
    opened = opening and server_messages.Opening(pairs=opening.pairs, worth=opening.worth)
    return server_messages.Chair(opening=opened, **facts)


def _chairs(view: PublicView, names: Sequence[str], avatars: Sequence[str | None]) -> list[server_messages.Chair]:
    state, hand, teams = view.state, view.hand, view.state.rules.teams
    in_play: list[dict[str, Any]] = [{}] * len(names)
    if hand and state.match:
        held, dealer = hand.held(state.game.rack_size), None if hand.result else state.match.dealer
        in_play = [
            {"points": points, "deals": at == dealer, **_dealt(state, hand, at, held)}
            for at, points in zip(state.all_seats, view.points, strict=True)
        ]
    return [
        _chair(
            name=name,
            is_computer=seat.player is None,
            avatar=avatar,
            status=seat.status,
            side=seat.side if teams else None,
            cut=seat.cut,
            is_absent=seat.is_absent,
            is_ready=seat.player in state.ready,
            **playing,
        )
        for name, avatar, seat, playing in zip(names, avatars or [None] * len(names), state.seats, in_play, strict=True)
    ]


def _lobby(t: Translator, state: TableState, settings: ServerSettings) -> server_messages.Lobby:
    offered = presets_on_offer(t, state, settings) if settings.players_choose else []
    return server_messages.Lobby(
        size=state.size,
        sizes=list(lobby.sizes(state)),
        level=state.level,
        presets=[
            server_messages.Choice(value=name, title=title, note=note, chosen=chosen)
            for name, title, note, chosen in offered
        ],
        terms=terms_part(t, state, settings),
        rules=[line.replace("**", "") for line in rule_lines(t, state, settings)],
        opening=getattr(state.rules, "opening", None),
        counting=counting(t, lobby.why_friendly(state, settings), settings),
        is_rematch=bool(state.awaited),
        may_call=missing(state) > 0 and not state.seeks,
    )


def _notice(t: Translator, state: TableState, name: Naming) -> str | None:
    lines = [fixture_notice(t, state), vote_text(t, state), *vote_out_lines(t, state, name)]
    return "\n".join(filter(None, lines)) or None


def _title(t: Translator, state: TableState) -> str:
    if state.stage != "lobby":
        return t("Banko") if state.options.get("banko") else t(WORDINGS[state.game_name].title)
    return state.fixture.name if state.fixture else lobby_title(t, state)


def public_message(
    t: Translator,
    view: PublicView,
    settings: ServerSettings,
    names: Sequence[str],
    waited: float | None,
    name: Naming,
    avatars: Sequence[str | None] = (),
    before: server_messages.Table | None = None,
) -> server_messages.Table:
    """As a watcher sees it. A player's frame is this with their seat and rack. `before` is an earlier frame."""
    state, wait = view.state, wait_of(view)
    in_lobby, fenced = state.stage == "lobby", [words.isolated(name) for name in names]
    felt = before.felt if before and before.id == state.id and before.move <= state.move else None
    return server_messages.Table(
        id=state.id,
        game=state.game_name,
        title=_title(t, state),
        stage=state.stage,
        move=state.move,
        paused=state.paused is not None,
        is_alone=state.lone_player is not None,
        is_challenge=state.is_challenge,
        seconds_left=None if wait is None or waited is None else round(max(0, wait.seconds - waited), 1),
        seconds=wait.seconds if wait else 0,
        notice=_notice(t, state, name) if state.stage == "playing" else None,
        low_wins=state.rules.gain < 0,
        commitment=state.commitment,
        chairs=_chairs(view, names, avatars),
        host=None if state.host is None else state.seat_of(state.host),
        locked=state.locked,
        is_solo=state.solo is not None,
        fixture=state.fixture
        and server_messages.Fixture(
            name=fixture_name(t, state.fixture), ends_at=state.fixture.ends_at, is_sealed=state.is_sealed
        ),
        notes=[line for line in (lock_text(t, state, name), *waiting_lines(t, state, name)) if line],
        mine=None,
        standing=None,
        lobby=_lobby(t, state, settings) if in_lobby else None,
        felt=_felt(t, view, view.hand, fenced, felt) if view.hand else None,
        rack=None,
    )
