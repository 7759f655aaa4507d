"""What `okey doctor` says of a PostgreSQL database."""

import asyncio
from collections.abc import Iterable
from itertools import groupby

from bot.config import Config
from bot.hall.backup.backups import NOT_FOR_POSTGRES
from bot.text.i18n import for_host
from data.engine.errors import CannotOpen
from data.engine.location import PostgresUrl
from data.engine.postgres.schema import migrations
from data.engine.postgres.survey import Survey, survey
from data.engine.shard_set import ShardSet

Finding = tuple[bool | None, str]


def _database(url: PostgresUrl, found: Survey) -> Finding:
    server, newest = for_host("{url} is on PostgreSQL {server}", url=url, server=found.server), max(migrations())
    if found.version < newest and not found.may_create:
        return False, for_host(
            "{server}, but its user may not create tables there. Make that user the database's owner.", server=server
        )
    if not found.version:
        return True, for_host(
            "{server}, and empty. The first start makes its tables, or `okey copy` fills it.", server=server
        )
    upgrade = for_host(" (the next start upgrades it to {newest})", newest=newest) if found.version < newest else ""
    matches = for_host(
        "{count} matches in play, {aside} set aside",
        count=found.stages.get("playing", 0),
        aside=found.stages.get("set_aside", 0),
    )
    return True, for_host(
        "{server}, with schema {version}{upgrade}: {matches}.",
        server=server,
        version=found.version,
        upgrade=upgrade,
        matches=matches,
    )


def _ranges(ids: Iterable[int]) -> str:
    """As OKEY_SHARD_IDS takes them."""
    runs = ([id for _, id in run] for _, run in groupby(enumerate(ids), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _shards(found: Survey, ours: ShardSet) -> Finding:
    if found.is_held_by_a_tool:
        return None, for_host("`okey copy`, `okey recount` or a bot that is just starting has the database.")
    if (owned := found.owned) is None:
        return None, for_host("No shard has an owner: no bot is running on this database.")
    text = for_host("Of {shards}, with an owner: {ids}.", shards=owned.shards, ids=_ranges(owned.ids))
    if not owned.is_whole:
        orphans = sorted(set(range(owned.shards)) - set(owned.ids))
        text += for_host(" With none, so that their servers get no answer: {orphans}.", orphans=_ranges(orphans))
    if owned.shards != ours.shards:
        return False, for_host(
            "{text} These settings count {shards}, so this process would wait. Check OKEY_SHARDS.",
            text=text,
            shards=ours.shards,
        )
    return owned.is_whole or None, text


def check_postgres(url: PostgresUrl, config: Config) -> dict[str, Finding]:
    advice = NOT_FOR_POSTGRES if config.backup_folder else for_host("The bot makes none of PostgreSQL. Use pg_dump.")
    backups = False if config.backup_folder else None, advice
    try:
        found = asyncio.run(survey(url))
    except CannotOpen as error:
        return {"database": (False, str(error)), "backups": backups}
    return {"database": _database(url, found), "shards": _shards(found, config.shard_set), "backups": backups}
