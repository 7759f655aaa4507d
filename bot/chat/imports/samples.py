"""An import's preview, for `/okey-admin check`."""

from bot.chat.core.samples import LONG_ID, PEOPLE, SampleData, Screens
from bot.chat.imports.preview_screen import Choices, Overlap, preview_screen, undo_screen
from okey.past_results import Person, Result, Sheet


def samples(data: SampleData) -> Screens:
    people = tuple(Person(data.players[id].name) for id in PEOPLE) * 2
    results = tuple(Result(game, (0, 1, 2, 3), (-1000, 1000, 1000, 1000), 740_000) for game in ("classic", "101") * 3)
    accounts = [LONG_ID] * len(PEOPLE) + [None] * len(PEOPLE)
    choices, matches = Choices(False, True), Sheet(people, results)
    yield "import", preview_screen(data.t, LONG_ID, matches, results[1:], accounts, choices, Overlap({}, {}))
    totals = tuple(Result("101", (at,), (-100_000,)) for at in range(len(people)))
    overlap = Overlap(dict.fromkeys(range(9990, 9999), True), dict.fromkeys(totals, -100_000))
    yield "import of totals", preview_screen(data.t, LONG_ID, Sheet(people, totals), totals, accounts, choices, overlap)
    yield "import done", undo_screen(data.t, data.t("All of this has been imported already."), range(9990, 9999))
