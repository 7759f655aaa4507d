"""How the weights of `hard` in 101 are made and read."""

import json

import numpy as np
import pytest

from fitting import yuzbir
from fitting.__main__ import main
from fitting.learner import Learner
from okey.arena import Arena
from okey.network import chance, outputs
from okey.yuzbir.hard.player import Hard
from okey.yuzbir.hard.weights import SHIPPED, read, shipped


def test_the_learner_finds_a_bend_and_a_chance_and_plain_python_repeats_them():
    dice = np.random.default_rng(1)
    inputs = dice.normal(5, 2, (2000, 2)).astype(np.float32)
    targets = np.stack([abs(inputs[:, 0] - 5), inputs[:, 1] > 5], axis=1)
    learner = Learner(inputs, [16, 2], 1, dice)
    learner.train(inputs, targets, 600, 0.02)
    network = learner.network(scale=10)
    for point, score, is_likely in (((2, 8), 30, 1), ((5.5, 2), 5, 0), ((7, 3), 20, 0)):
        found, log_odds = outputs(network, point)
        assert (found, chance(log_odds)) == (pytest.approx(score, abs=2), pytest.approx(is_likely, abs=0.05))


def test_a_tiny_fit_follows_from_its_seed_and_can_be_played_with(monkeypatch, tmp_path):
    monkeypatch.setattr(yuzbir, "_ROUNDS", (1, 1))
    monkeypatch.setattr(yuzbir, "_SWEEPS", 1)
    monkeypatch.setattr("sys.argv", ["fitting", "101", "--seed=5", "--effort=0.001", f"--out={tmp_path}/tiny.json"])
    main()
    text = (tmp_path / "tiny.json").read_text()
    assert text == yuzbir.fit(5, 0.001) and read(text) != shipped()
    assert any(Arena(("hard", "easy"), 5, "101", stand_ins={0: Hard(read(text))}).play(0).points)


def test_weights_for_other_inputs_are_refused():
    found = json.loads(SHIPPED.read_text("utf-8"))
    found["value"]["inputs"].pop()
    with pytest.raises(ValueError, match="other inputs for 'value'"):
        read(json.dumps(found))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--seed 2026", "kept for measuring"),
        ("--effort nan", "above 0"),
        ("--out missing/w.json", "folder that exists"),
    ],
)
def test_the_command_refuses_before_it_works(monkeypatch, capsys, arguments, cause):
    monkeypatch.setattr("sys.argv", ["fitting", "101", *arguments.split()])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert cause in capsys.readouterr().err
