"""The daily backups."""

from bot.features.parts import Parts
from bot.hall.backup.backups import Backups


def register(parts: Parts) -> None:
    config = parts.client.config
    backups = Backups(parts.store, parts.hall.scheduler, config.backup_folder, config.okey_backups_kept)

    async def start() -> None:
        backups.start()

    parts.on_load.append(start)
    parts.on_stop.append(backups.stop)
