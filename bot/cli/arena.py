"""`okey arena`."""

import json
import re
import signal
from collections.abc import Iterator, Sequence
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.failure import Failure
from bot.text.i18n import translator
from bot.text.options import GAME_OPTIONS
from bot.text.parsing.options import plain, read_value
from bot.text.user_error import UserError
from bot.text.words import fold
from okey.arena import Arena, Outcome, mean_with_margin
from okey.game import LEVELS
from okey.games import PRESETS, preset_rules
from okey.rules import Clash, Rules


def _rules(preset: str, changes: Sequence[str]) -> Rules:
    """Values are read as `/okey-admin set` reads them. Of two for one option, the later counts."""
    game, rules, t = PRESETS[preset].name, preset_rules(preset), translator("en")
    options = {option.name: option for option in GAME_OPTIONS[game]}
    for change in changes:
        name, equals, text = change.partition("=")
        if not equals:
            raise Failure(f"--set takes OPTION=VALUE, such as teams=true, not {change!r}.")
        if (option := options.get(plain(name).removeprefix(f"{game}."))) is None:
            raise Failure(f"The preset {preset} has no option {name!r}. Choose from {', '.join(options)}.")
        try:
            rules = rules.with_option(option.name, read_value(t, option, text))
        except Clash as clash:
            raise Failure(f"{clash}.") from None
        except UserError:
            raise Failure(f"{text!r} is not a value for {option.name}. Allowed: {option.allowed(t)}.") from None
    return rules


def _arena(players: str, seed: int, preset: str, changes: Sequence[str]) -> Arena:
    if preset not in PRESETS:
        raise Failure(f"There is no preset {preset!r}. Choose from {', '.join(PRESETS)}.")
    names, rules = fold(players).replace(",", " ").split(), _rules(preset, changes)
    if unknown := [name for name in names if name not in LEVELS]:
        raise Failure(f"There is no level {unknown[0]!r}. Choose from {', '.join(LEVELS)}.")
    if len(names) not in rules.seats:
        needed = " or ".join(map(str, rules.seats))
        raise Failure(f"The preset {_title(preset, rules)} needs {needed} players, not {len(names)}.")
    return Arena(tuple(LEVELS[LEVELS.index(name)] for name in names), seed, preset, rules=rules)


def _title(preset: str, rules: Rules | None) -> str:
    usual, given = preset_rules(preset).model_dump(), rules.model_dump() if rules else {}
    changed = [f"{name}={value}".lower() for name, value in given.items() if value != usual[name]]
    return f"{preset} with {' and '.join(changed)}" if changed else preset


def _check_free(records: Path, hands: int) -> None:
    for file in sorted(records.iterdir()):
        if (found := re.fullmatch(r"hand-(\d{5,})\.json", file.name)) and 1 <= int(found[1]) <= hands:
            raise Failure(f"{file} already exists. Choose another folder, so that nothing is overwritten.")


def _play(arena: Arena, hands: int, records: Path | None) -> Iterator[Outcome]:
    console = Console(stderr=True)
    try:
        if records:
            records.mkdir(parents=True, exist_ok=True)
            _check_free(records, hands)
        with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
            played = pool.imap(replace(arena, keep_records=bool(records)).play, range(hands), 4)
            shown = track(played, "Playing", hands, console=console, transient=True, disable=not console.is_terminal)
            for number, outcome in enumerate(shown, 1):
                if records and outcome.record:
                    with (records / f"hand-{number:05}.json").open("x", encoding="utf-8") as file:
                        file.write(outcome.record)
                yield outcome._replace(record=None)
    except OSError as error:
        if records is None:
            raise
        raise Failure(f"Cannot write records in {records}: {error.strerror}.") from None


def arena(
    players: str, hands: int, seed: int, preset: str, changes: Sequence[str], records: Path | None, as_json: bool
) -> None:
    contest = _arena(players, seed, preset, changes)
    outcomes, seats = list(_play(contest, hands, records)), len(contest.levels)
    void = sum(outcome.void for outcome in outcomes)
    wins = [[outcome.wins[player] for outcome in outcomes] for player in range(seats)]
    points = [[outcome.points[player] for outcome in outcomes] for player in range(seats)]
    if as_json:
        totals = [
            {"level": level, "wins": sum(wins[player]), "points": sum(points[player])}
            for player, level in enumerate(contest.levels)
        ]
        print(json.dumps({"hands": hands, "void": void, "players": totals}))
        return
    title = f"{hands} hands of {_title(preset, contest.rules)}, {void} void (± is the 95% interval)"
    table = Table("Player", "Wins", "Share of wins", "Points a hand", "Against the others", title=title)
    decided, every = [any(outcome.wins) for outcome in outcomes], [1] * hands
    for player, level in enumerate(contest.levels):
        shard_set, margin = mean_with_margin(wins[player], decided, seats)
        lead = [(seats * o.points[player] - sum(o.points)) / (seats - 1) for o in outcomes]
        table.add_row(
            level,
            str(sum(wins[player])),
            f"{shard_set:.1%} ± {margin:.1%}",
            "{:.2f} ± {:.2f}".format(*mean_with_margin(points[player], every, seats)),
            "{:+.2f} ± {:.2f}".format(*mean_with_margin(lead, every, seats)),
        )
    Console().print(table)
