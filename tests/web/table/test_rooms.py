from pathlib import Path

import pytest

import bot
from bot.chat.core.controls import control
from bot.chat.play import looking


def test_two_controls_with_one_name_are_an_error():
    with pytest.raises(ValueError, match="two controls are named 'rack': rack and hint"):
        control("rack")(looking.hint)


def test_at_most_five_modules_lie_loose_in_bot():
    assert len(list(Path(bot.__file__).parent.glob("*.py"))) <= 5
