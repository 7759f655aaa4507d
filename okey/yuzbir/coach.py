"""What a move of Okey 101 leads to, in figures that a person can follow."""

from dataclasses import replace

from okey.game import Advice, Prospect, Step
from okey.moves import Discard, Draw, Move, Return, Take
from okey.solver.grouping import most_pairs
from okey.tiles import Tile, Tiles, without
from okey.yuzbir.arrange import most_valuable
from okey.yuzbir.hand import imagine
from okey.yuzbir.hard.player import Hard, Option
from okey.yuzbir.penalties import charge_for, feeding_cost
from okey.yuzbir.scoring import cost_now
from okey.yuzbir.shed import best_play, can_play, can_use_discard
from okey.yuzbir.table import YuzbirView


def loose(view: YuzbirView) -> int:
    return len(most_valuable(view.rack, view.table.okey).loose)


def next_draws(view: YuzbirView) -> list[tuple[Tile, int, Tiles]]:
    """For each unseen tile that would raise the rack's value: the gain, and what would then be loose."""
    okey = view.table.okey
    now = most_valuable(view.rack, okey).worth
    after = ((tile, most_valuable((*view.rack, tile), okey)) for tile in +view.unseen() if tile != okey)
    return [(tile, best.worth - now, best.loose) for tile, best in after if best.worth > now]


def held(view: YuzbirView) -> int:
    """The tiles that the best play and a discard leave, for a player who has drawn or taken."""
    play = best_play(view)
    return len(play.left if play else view.rack) - 1


def percent(chance: float) -> int:
    """An estimate is never given as a certainty."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def before_discard(view: YuzbirView, option: Option) -> tuple[YuzbirView, Tiles]:
    """The view once an option's tiles are on the table, and the rack that its discard leaves."""
    played = imagine(view, *(move for move in option.moves if not isinstance(move, Draw | Discard)))
    return played, without(played.rack, *(move.tile for move in option.moves if isinstance(move, Discard)))


def cost_after(view: YuzbirView, option: Option) -> int:
    played, kept = before_discard(view, option)
    return cost_now(kept, view.table.okey, played.table.openings[view.seat], view.table.rules.unopened_score)


def _passed_up(view: YuzbirView, move: Move) -> Option | None:
    """The best of the plays or takes that a move does without."""
    if (isinstance(move, Draw) and can_use_discard(view)) or (isinstance(move, Discard) and can_play(view)):
        others = (option for option in Hard().options(view) if not isinstance(option.moves[0], type(move)))
        return min(others, key=lambda option: option.behind, default=None)
    return None


def _prospect_of(view: YuzbirView, option: Option) -> Prospect:
    played, kept = before_discard(view, option)
    okey, opening = view.table.okey, played.table.openings[view.seat]
    return Prospect(
        cost=cost_after(view, option),
        opened=opening and ("pairs" if opening.pairs else "melds"),
        okeys=kept.count(okey),
        feeds=percent(option.feeds),
        finishes=percent(option.forecast.finishes),
    )


def _prospect(view: YuzbirView, move: Move) -> Prospect | None:
    if isinstance(move, Return) or (option := Hard().after(view, move)) is None or not option.inputs:
        return None
    other = _passed_up(view, move)
    return _prospect_of(view, option)._replace(passed_up=other and _prospect_of(view, other))


def assess(view: YuzbirView, move: Move) -> Advice:
    after, prospect = view if isinstance(move, Draw) else imagine(view, move), _prospect(view, move)
    if isinstance(move, Take):
        return Advice(move, max(0, loose(after) - 1), held=held(after), prospect=prospect)
    draws_again = isinstance(move, Draw) or (isinstance(move, Discard) and view.table.stock >= view.table.seats)
    useful = helpers(after) if draws_again and not (prospect and prospect.passed_up) else ()
    unseen = view.unseen()
    return Advice(move, loose(after), useful, sum(unseen[tile] for tile in useful), prospect=prospect)


def hint(view: YuzbirView) -> Advice:
    """The coach's moves up to the discard. They come from the view alone, so they cannot go past a draw."""
    steps: list[Step] = []
    while not view.table.result:
        move = Hard()(view)
        if isinstance(move, Draw | Return) and not steps:
            return assess(view, move)
        steps.append(Step(view, assess(view, move)))
        if isinstance(move, Discard):
            break
        view = imagine(view, move)
    return replace(steps[0].advice, turn=tuple(steps))


def helpers(view: YuzbirView) -> Tiles:
    """The unseen tiles that would bring an opening nearer or, after it, could be played."""
    table, okey, opening = view.table, view.table.okey, view.table.openings[view.seat]
    only_pairs = bool(opening and opening.pairs)
    found = set() if only_pairs else {tile for tile, _, _ in next_draws(view)}
    if table.pairs_allowed if opening else is_near_pairs(view):
        spare = most_valuable(view.rack, okey).loose if opening and not only_pairs else view.rack
        found.update(tile for tile in spare if view.rack.count(tile) == 1)
    unseen = +view.unseen()
    if opening:
        found.update(tile for tile in unseen for group in table.groups if group.added(tile) or group.swapped(tile))
    return tuple(sorted(found.intersection(unseen) - {okey}))


def is_near_pairs(view: YuzbirView) -> bool:
    """Pairs are a plan for a rack that lacks no more than one."""
    return view.table.needed(pairs=True) - most_pairs(view.rack, view.table.okey).worth <= 1


def brings(view: YuzbirView, move: Move) -> int:
    """The least penalty that a move brings on an opponent. A take counts with the opening that must follow."""
    table = view.table
    if isinstance(move, Take) and table.offered is not None:
        return feeding_cost(table.offered, table.okey) * (table.rules.feeding_penalty and not table.openings[view.seat])
    charge = charge_for(table, move)
    return charge.points if charge and charge.seat != view.seat else 0
