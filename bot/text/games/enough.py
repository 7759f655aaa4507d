"""What a rack's status says once the rack is worth an opening."""

from bot.text.i18n import Translator
from okey.yuzbir.table import YuzbirTable


def enough_to_open(t: Translator, table: YuzbirTable, points: int, pairs: int) -> str | None:
    ways = [str(points)] if points >= table.needed(pairs=False) else []
    if pairs >= table.needed(pairs=True):
        ways.append(t.plural("{n} pair", "{n} pairs", pairs))
    return t("Enough to open: **{worth}**", worth=t.either(ways)) if ways else None
