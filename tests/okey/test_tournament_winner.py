"""Who may be named a tournament's winner, over every mix of coming late, leaving and returning."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from data.settings.settings import ServerSettings
from okey.match import Match
from okey.table.refusal import Refused
from okey.table.server_rules import Place
from okey.tournament import entry, rounds, tables
from okey.tournament.standings import standings, winners

SERVER_RULES, SECRET = ServerSettings(), "ab" * 32


def started(people, **plan):
    tournament = entry.new(Place(1, 2), SERVER_RULES, entry.Plan("Cup", hands=1, **plan), SECRET, 0)
    for player in range(1, people + 1):
        tournament = entry.join(tournament, player)
    return rounds.start(tournament, SECRET)


def play_round(tournament, conduct, points):
    """`conduct` says of a player whether they stay, idle, leave or are absent. Returns each stayer's score."""
    tournament, closed, stayed = rounds.draw(tournament, rounds.tables_for(tournament), SECRET, 0), {}, {}
    for index in range(len(tournament.played[-1].pairings)):
        state = tables.table_of(tournament, index, 3, SERVER_RULES, SECRET, 0).state
        seats = [state.seats[at] for at in ((0, 2, 1, 3) if tournament.rules.teams else range(4))]
        scores = [points(seat.player) for seat in seats]
        scores = scores[:2] * 2 if tournament.rules.teams else scores
        for at, seat in enumerate(seats):
            if seat.player:
                does = conduct(seat.player)
                status = {"leaves": "left", "idles": "away"}.get(does, "here")
                seats[at] = replace(
                    seat, is_absent=does == "absent", is_idle=does in ("absent", "idles"), status=status
                )
                stayed |= {seat.player: scores[at]} if does == "stays" else {}
        match = Match(tuple(scores), (None,) * 4, 0, 1, 1, True)
        closed[index] = replace(state, seats=tuple(seats), match=match, stage="closed")
    return rounds.score(tournament, closed, 0), stayed


def test_someone_who_missed_the_only_round_and_wins_the_final_wins():
    tournament, _ = play_round(
        started(4, rounds=1, final=True), lambda p: "absent" if p == 4 else "stays", lambda p: -p
    )
    tournament, _ = play_round(entry.join(tournament, 4), lambda p: "stays", lambda p: p)
    assert winners(rounds.finish(tournament)) == (4,) and [line.entrant for line in standings(tournament)] == [
        3,
        2,
        1,
        0,
    ]


def test_someone_for_whom_the_computer_made_every_move_does_not_win():
    tournament, _ = play_round(started(4, rounds=1), lambda p: "idles" if p == 4 else "stays", lambda p: p)
    assert winners(rounds.finish(tournament)) == (3,)


@pytest.mark.parametrize("preset", ["classic", "partners"])
@pytest.mark.parametrize("batch", range(3))
def test_the_winner_saw_a_match_out_and_nobody_who_saw_the_final_out_beat_them(preset, batch):
    for seed in range(100 * batch, 100 * batch + 100):
        check_a_night(random.Random(seed), preset)


def check_a_night(dice, preset):
    tournament = started(dice.randint(4, 7), preset=preset, rounds=dice.randint(1, 3), final=dice.random() < 0.7)
    mix = ["stays"] * dice.randint(1, 4) + ["leaves", "absent"]
    saw_out, final = set(), {}
    while rounds.what_is_next(tournament) != "end":
        tournament, stayed = play_round(tournament, lambda _: dice.choice(mix), lambda _: dice.randint(0, 3))
        saw_out |= stayed.keys()
        final = stayed if tournament.played[-1].is_final else {}
        for player in range(1, 10):
            with suppress(Refused):
                tournament = dice.choices([entry.join, entry.leave, entry.remove, lambda c, _: c], [12, 2, 1, 5])[0](
                    tournament, player
                )
    tournament = rounds.finish(tournament)
    named, ranked, eligible = set(winners(tournament)), standings(tournament), saw_out - set(tournament.removed)
    assert named <= eligible and bool(named) == bool(eligible) == (tournament.stage == "finished")
    decided = [line.in_final for line in ranked]
    assert decided == sorted(decided, reverse=True), "the final's places are the first places"
    if scores := [score for player, score in final.items() if player in eligible]:
        side = tournament.entrants[ranked[0].entrant].players
        assert decided[0] and max(final.get(player, -1) for player in side) >= max(scores)
    elif named and not decided[0]:
        rivals = [line for line in ranked if eligible & set(tournament.entrants[line.entrant].players)]
        assert ranked[0].points == max(line.points for line in rivals)
    assert final or not any(decided)
