from types import SimpleNamespace

import pytest

from bot.chat import play
from bot.chat.core.controls import add_controls


def test_two_controls_with_one_name_are_an_error():
    chat = SimpleNamespace(controls={"rack": print})
    with pytest.raises(ValueError, match=r"two controls are named 'rack', one of them in bot\.chat\.play\.looking"):
        add_controls(chat, play)
