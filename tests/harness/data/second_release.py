"""The database that version 2.0 left, on either kind of storage. Never regenerate these fixtures: add new ones.

It was played on the simulated Discord over two days, and saved as `okey backup` does. The dump is of what `okey copy`
made of that. Its tokens and secrets are made up.

| Table | Is |
| --- | --- |
| 1, 2, 3 | finished league matches: 101 for three with café penalties, classic, and a classic that was voided |
| 4 | of Thursday, tournament 1, which is finished |
| 5, 6 | in mid-hand: classic with a guest and an easy computer player, and 101 for three |
| 7 | in mid-hand, in the first of the two rounds of Friday, tournament 3 |
| 8, 9 | of Same deals, tournament 4, which is duplicate. The hand is over at the first, and so is sealed |

Pairs, tournament 2, is taking entries.
"""

import shutil
from pathlib import Path

import asyncpg

SECOND = Path(__file__).parents[2] / "fixtures" / "2"
SAVED_AT = 1767312081.0
SERVER, CHAMPION_ROLE = 1456074443980800009, 1456074443980800062
CHANNELS = {
    "okey": 1456074443980800012,
    "101": 1456074443980800025,
    "cup": 1456074443980800026,
    "duplicate": 1456074443980800027,
    "pairs": 1456074443980800028,
    "league": 1456074443980800029,
}
USERS = {
    "Ayşe": 1456074443980800013,
    "Bora": 1456074443980800014,
    "Cem": 1456074443980800015,
    "Deniz": 1456074443980800016,
    "Admin": 1456074443980800018,
    **{f"P{number}": 1456074443980800015 + number for number in (4, 5, 6, 7, 9)},
    **{f"P{number}": 1456437159002112001 + number for number in range(10, 19)},
}
THREADS = {
    1456074569809920020: "cup",
    1456437159002112134: "cup",
    1456437159002112229: "duplicate",
    1456437159002112233: "duplicate",
}
GUESTS_SESSION = f"guest.made-up-token-{4:029}"
AYSES_SESSION = f"made-up-token-{6:029}"
CEMS_LINK = f"made-up-token-{7:029}"


async def restore(database, folder=SECOND):
    """Into a new file, or an empty PostgreSQL database."""
    if isinstance(database, Path):
        shutil.copyfile(folder / "okey.sqlite3", database)
        return
    connection = await asyncpg.connect(database.secret)
    try:
        await connection.execute((folder / "okey.postgres.sql").read_text("utf-8"))
    finally:
        await connection.close()
