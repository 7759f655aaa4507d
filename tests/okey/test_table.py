"""A table as a value."""

import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import ValidationError

from data.settings.settings import ServerSettings
from okey.table import lobby
from tests.harness.tables import lobby_of


@pytest.mark.parametrize("game", ["classic", "101"])
def test_no_view_holds_the_secret_the_link_the_stock_or_another_rack(game):
    settings = ServerSettings(game=game)
    table = lobby.start(lobby_of(settings, [1, 2]), settings, 0)
    mine = table.rack_view(1).hand.seat
    setup = table.hand.setup
    racks = tuple(rack if seat == mine else rack[::-1] for seat, rack in enumerate(setup.racks))
    other = replace(
        table,
        secret="00" * 32,
        hand=replace(table.hand, racks=racks, setup=replace(setup, racks=racks, stock=setup.stock[::-1])),
        proof=table.proof.model_copy(update={"link": "11" * 32}),
    )
    assert pickle.dumps(other) != pickle.dumps(table)
    assert pickle.dumps(other.public_view()) == pickle.dumps(table.public_view())
    assert pickle.dumps(other.rack_view(1)) == pickle.dumps(table.rack_view(1))
    assert table.rack_view(3) is None and table.secret not in repr(table)


@pytest.mark.parametrize("slip", [{"pasued": "away"}, {"stage": "nonsense"}, {"seats": (1,)}, {"since": "soon"}])
def test_a_slip_in_a_change_is_an_error(slip):
    with pytest.raises(ValidationError):
        replace(lobby_of(ServerSettings(), [1]).state, **slip)


@pytest.mark.parametrize(("name", "value"), [("turn_secnods", 30), ("hints", "nonsense")])
def test_a_slip_in_a_change_of_settings_is_an_error(name, value):
    for settings in (ServerSettings(), ServerSettings().rules_of("classic")):
        with pytest.raises(ValidationError):
            settings.with_option(name, value)


def test_slips_and_mixed_up_seats_are_type_errors():
    program = """
from dataclasses import replace
from okey.table.whole import Table
def slips(table: Table) -> None:
    assert table.hand
    replace(table.state, paused="away")
    replace(table.state, pasued="away")
    replace(table.state, stage="nonsense")
    table.state.seat(table.hand.table.turn)
    table.hand.view(table.state.dealt[0])
"""
    Path("slips.py").write_text(program)
    root = Path(__file__).parents[2]
    command = [sys.executable, "-m", "mypy", "--cache-dir", Path("cache").resolve(), Path("slips.py").resolve()]
    found = subprocess.run(command, cwd=root, capture_output=True, text=True).stdout
    assert [line.split(":")[1] for line in found.splitlines() if ": error:" in line] == ["7", "8", "9", "10"], found
