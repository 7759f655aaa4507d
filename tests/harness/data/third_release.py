"""The database that version 3.0 left, on either kind of storage. Never regenerate these fixtures: add new ones.

It was played on the simulated Discord within two hours. The dump is of what `okey copy` made of the file. Its tokens
and secrets are made up.

| Table | Is |
| --- | --- |
| 1, 2 | finished league matches: classic, with a shared card and a shared hand, and 101 with `return_penalty` |
| 3 | of the first night of Friday, which is weekly. The second night is taking entries |
| 4, 5, 6 | two imported matches, and a kept score pad. Pad 2 is open |
| 7, 8 | of Ayşe's challenge to Bora. She has played, and he is in mid-hand |
| 9 | Cem's first deal of the weekly |
| 10 | Deniz's solo table, in mid-hand |
| 11 | banko, in its second hand |
| 12, 13 | of Same deals, a duplicate tournament. The hand is over at the first |
| 14 | Cem's lobby, which has called Deniz. P12 has a standing offer, for the other game |

Bora has begun the daily 101, Deniz a lesson, and Ayşe a drill. P13 began the daily rack, and is forgotten.
P14 is banned.
"""

from pathlib import Path

from tests.harness.data import second_release

THIRD = Path(__file__).parents[2] / "fixtures" / "3"
SAVED_AT = 1767231387.0
SERVER, OWN_ROLE = 1456074443980800019, 1456074443980800064
CHANNELS = {
    "okey": 1456074443980800022,
    "101": 1456074443980800040,
    "night": 1456074443980800041,
    "duplicate": 1456074443980800042,
    "lobby": 1456074443980800043,
}
USERS = {
    "Ayşe": 1456074443980800023,
    "Bora": 1456074443980800024,
    "Cem": 1456074443980800025,
    "Deniz": 1456074443980800026,
    "Admin": 1456074443980800028,
    **{f"P{number}": 1456074443980800025 + number for number in range(4, 15)},
}
THREADS = {1456081997922304000: "night", 1456097877557248021: "duplicate", 1456097877557248025: "duplicate"}
AYSES_CLUB_SESSION = f"made-up-token-{2:029}"
SHARED_HAND = f"made-up-token-{3:08}"


async def restore(database):
    await second_release.restore(database, THIRD)
