from PIL import ImageChops

from bot.chat.pictures.canvas import GOLD, IVORY, WIDTH, WOOD, index
from bot.chat.pictures.podium import Step, podium

STEPS = [Step(("Ayşe",), "18"), Step(("Bora",), "14"), Step(("Cem",), "12")]


def test_the_winner_stands_in_the_middle_and_only_taken_places_have_steps():
    def feet(steps):
        picture = podium("Cup", steps)
        row = [picture.getpixel((x, picture.height - 32)) for x in range(WIDTH)]
        return sorted((fill for fill in (GOLD, IVORY, WOOD) if index(fill) in row), key=lambda c: row.index(index(c)))

    assert feet(STEPS) == [IVORY, GOLD, WOOD]
    assert feet(STEPS[:2]) == [IVORY, GOLD]


def test_long_and_japanese_names_stay_above_their_own_step():
    def drawn(*names):
        return podium("Cup", [STEPS[0], Step(names, "14"), STEPS[2]])

    left, _, right, _ = ImageChops.difference(drawn("A", "B"), drawn("W" * 32, "さくら" * 10)).getbbox()
    assert 0 < left < right <= WIDTH / 3
