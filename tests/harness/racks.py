"""Random racks that are worth testing: plain deals hardly ever win."""

from okey.tiles import FACES, FULL_SET, okey_of, tile_for, tile_of, without


def _possible(rack, indicator):
    return all((*rack, indicator).count(tile) <= 2 for tile in rack)


def winner(dice):
    """Fourteen winning tiles and their indicator, often with okeys."""
    while True:
        indicator, faces = dice.choice(FACES), []
        okey = okey_of(indicator)
        if dice.random() < 0.15:
            faces = dice.sample(FACES, 7) * 2
        for size in () if faces else dice.choice([(3, 3, 4, 4), (3, 3, 3, 5), (4, 5, 5), (7, 4, 3)]):
            if size < 5 and dice.random() < 0.5:
                number = dice.randint(1, 13)
                faces += [tile_of(colour, number) for colour in dice.sample(range(4), size)]
            else:
                colour, low = dice.randrange(4), dice.randint(1, 15 - size)
                faces += [tile_of(colour, low + step) for step in range(size)]
        rack = [tile_for(face, okey) for face in faces]
        dice.shuffle(rack)
        okeys = dice.choice((0, 1, 2))
        if _possible(rack := [okey] * okeys + rack[okeys:], indicator):
            dice.shuffle(rack)
            return tuple(rack), indicator


def spoilt(dice, changed=1):
    """A winner with some tiles replaced."""
    rack, indicator = winner(dice)
    return (*rack[changed:], *dice.sample(without(FULL_SET, indicator, *rack), changed)), indicator


def dealt(dice, size=14, among=FULL_SET):
    indicator = dice.choice([tile for tile in among if tile in FACES])
    return tuple(dice.sample(without(among, indicator), size)), indicator
