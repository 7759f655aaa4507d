"""Every lesson can be solved, no accepted move leads nowhere, and each reason for a wrong move is true."""

from collections import Counter
from itertools import combinations, permutations

import pytest

from bot.text.i18n import LANGUAGES, translator
from bot.text.learn.positions import explain_mistake
from data.settings.settings import ServerSettings
from okey.classic.judge import judge
from okey.errors import IllegalMove, Rule
from okey.games import GAMES
from okey.learn.coached import LEVEL, MOST_TURNS, coached_channel, coached_rules, kind_secret
from okey.learn.judging import Fault
from okey.learn.lessons import LESSONS
from okey.learn.position import Mistake, reach, try_moves
from okey.moves import Add, Declare, Discard, Draw, Lay, Open, Return, Swap, Take, parse_move
from okey.solo.tables import deal
from okey.table.server_rules import Place
from okey.table.state import Solo
from okey.tiles import FACES, holds, spell
from okey.yuzbir.groups import read_group
from okey.yuzbir.opening import best_opening
from okey.yuzbir.placing import single_moves


def is_meld(tiles, view):
    """By 101's reader, which the classic lessons do not use, and 12-13-1."""
    wraps = [tile.number for tile in tiles] == [12, 13, 1] and len({tile.colour for tile in tiles}) == 1
    return len(tiles) > 2 and (wraps or read_group(tuple(tiles), view.table.okey) is not None)


def melds_with(tile, others, view):
    trios = (order for two in combinations(others, 2) for order in permutations((tile, *two)))
    return any(is_meld(trio, view) for trio in trios)


def wins(tiles, view):
    return bool(judge(spell(tiles), str(view.table.indicator)).wins)


def is_true(lesson, made, move, mistake):
    view, tile, tiles = lesson.after(made), mistake.facts.get("tile"), mistake.facts.get("tiles")
    table, rack = view.table, view.rack

    def after(*moves):
        return lesson.after((*made, *moves))

    def number():
        return [group.tiles for group in table.groups].index(tiles) + 1

    match mistake.why:
        case Rule():
            with pytest.raises(IllegalMove) as refused:
                after(move)
            return refused.value.rule is mistake.why
        case Fault.PASSES_UP_A_WIN:
            return move == Draw() and wins((*rack, tile), view)
        case Fault.PASSES_UP_A_MELD:
            return tile == table.offered and tile in tiles and is_meld(tiles, view) and holds((*rack, tile), tiles)
        case Fault.TAKES_FOR_NOTHING:
            return tile == table.offered and not melds_with(tile, rack, view)
        case Fault.COULD_DECLARE:
            return wins(rack, view)
        case Fault.GIVES_AWAY_OKEY:
            return move.tile == table.okey
        case Fault.BREAKS_A_MELD:
            return tile == move.tile and tile in tiles and is_meld(tiles, view) and holds(rack, tiles)
        case Fault.BREAKS_A_START:
            plain = (face for face in FACES if face != table.okey)
            return move.tile in tiles and holds(rack, tiles) and any(melds_with(face, tiles, view) for face in plain)
        case Fault.COULD_USE:
            return tile in (table.offered, table.taken) and bool(single_moves(view if table.taken else after(Take())))
        case Fault.OKEY_COSTS:
            return move.tile == table.okey and after(move).table.points[0] == 101
        case Fault.TILE_COSTS:
            return tile in table.groups[number() - 1].fitting and after(move).table.points[0] == 101
        case Fault.COULD_OPEN:
            return after(best_opening(view, False)).table.openings[0].worth == mistake.facts["worth"]
        case Fault.COULD_LAY:
            return len(after(Lay((tiles,))).rack) == len(rack) - len(tiles)
        case Fault.COULD_ADD:
            return tile not in after(Add((tile,), number())).rack
        case Fault.COULD_SWAP:
            return table.okey in after(Swap(tile, number())).rack


def moves_to_try(lesson, view):
    moves = [Draw(), Take(), Return(), *(kind(tile) for kind in (Discard, Declare) for tile in sorted(set(view.rack)))]
    if lesson.game == "101" and view.must_discard:
        moves += [Add((tile,), 1) for tile in view.rack[:2]]
        if view.table.openings[0]:
            moves += single_moves(view)
        elif opening := best_opening(view, False):
            moves += [opening, Open(opening.groups[1:])]
    return moves


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
def test_every_way_through_a_lesson_ends_it_and_every_reason_is_true(lesson):
    ways, solved, reasons = [()], 0, {}
    while ways:
        view = lesson.after(made := ways.pop())
        if lesson.is_solved(view):
            solved += 1
            assert view.table.points[0] <= 0, "it cost no penalty"
            assert (view.table.result is not None) == (lesson.name in ("declaring", "pairs", "finishing"))
            continue
        assert try_moves(lesson, made, solution := lesson.solution(view)) == (*made, solution)
        for move in moves_to_try(lesson, view):
            if isinstance(outcome := try_moves(lesson, made, move), Mistake):
                assert is_true(lesson, made, move, outcome), (made, move, outcome)
                reasons[outcome.why] = outcome
            else:
                ways.append(outcome)
    assert solved and any(isinstance(why, Fault) for why in reasons)
    assert all(
        "{" not in explain_mistake(translator(code), lesson, each) for each in reasons.values() for code in LANGUAGES
    )
    assert max(Counter(lesson.start.rack + lesson.start.table.face_up).values()) <= 2


@pytest.mark.parametrize(
    ("name", "solution", "wrong", "why"),
    [
        ("run", "discard R12", "discard Y10", Fault.BREAKS_A_MELD),
        ("set", "draw, discard K4", "take", Fault.TAKES_FOR_NOTHING),
        ("wrap", "discard B2", "discard K7", Fault.BREAKS_A_START),
        ("okey", "draw, discard Y2", "draw, discard R5", Fault.GIVES_AWAY_OKEY),
        ("joker", "discard J", "declare B6", Rule.NOT_A_WIN),
        ("taking", "take, discard Y8", "draw", Fault.PASSES_UP_A_MELD),
        ("declaring", "draw, declare K4", "draw, discard K4", Fault.COULD_DECLARE),
        ("pairs", "take, declare K5", "draw", Fault.PASSES_UP_A_WIN),
        ("adding", "add B8 5, discard R1", "discard R1", Fault.COULD_ADD),
        ("swapping", "swap B10 5, discard R1", "discard B10", Fault.COULD_SWAP),
        ("using", "take, lay K3 K4 K5, discard R1", "take, discard R1", Rule.USE_TAKEN_TILE),
        ("penalties", "discard R1", "discard K10", Fault.TILE_COSTS),
        ("finishing", "add B8 6, lay K2 K3 K4, discard Y4", "add B8 6, discard Y4", Fault.COULD_LAY),
    ],
)
def test_a_lesson_teaches_what_its_sentence_says(name, solution, wrong, why):
    lesson, made = LESSONS[f"lesson-{name}"], ()
    while move := reach(lesson, made).solution:
        made = (*made, move)
    assert ", ".join(map(str, made)) == solution
    *before, last = map(parse_move, wrong.split(","))
    assert try_moves(lesson, before, last).why is why


@pytest.mark.parametrize("name", GAMES)
def test_following_the_hints_wins_the_picked_shuffle_soon(name):
    game, settings = GAMES[name], ServerSettings()
    secret = kind_secret(name, settings, "3")
    table = deal(
        Place(5, coached_channel(7)), name, coached_rules(name), LEVEL, Solo(is_coached=True), settings, secret, 0
    )
    hand, seat = table.hand, table.rack_view(7).hand.seat
    while not hand.table.result:
        view = hand.view(hand.table.turn)
        hand = hand.apply(game.hint(view).move if view.seat == seat else game.choose(view, LEVEL))
    assert hand.table.result.winner == seat and hand.table.discards <= 4 * MOST_TURNS
