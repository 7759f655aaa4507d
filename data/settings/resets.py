"""What undoing a reset of every option puts back. The reset's note in the admins' log holds the old settings."""

from typing import Any, NamedTuple

from data.admin_log import option_set_by
from data.engine.database import Session
from data.settings.settings import ServerSettings
from okey.games import GAMES, PRESETS
from okey.rules import Clash


class Restored(NamedTuple):
    settings: ServerSettings
    kept: list[str]
    """The options that were changed after the reset, and so do not get their old values."""


def _by_key(settings: ServerSettings) -> dict[str, Any]:
    rules = {f"{game}.{name}": value for game in GAMES for name, value in settings.rules_of(game)}
    return settings.model_dump(exclude={"rules"}) | rules


def has_choices(settings: ServerSettings) -> bool:
    return _by_key(settings) != _by_key(ServerSettings())


def _with_key(settings: ServerSettings, key: str, value: object) -> ServerSettings:
    game, _, name = key.rpartition(".")
    if game:
        return settings.with_rules(game, settings.rules_of(game).with_option(name, value))
    return settings.with_option(name, value)


def _chosen_in(notes: list[tuple[str, str]]) -> set[str]:
    """Only the log shows that an admin chose a value which happens to be the default."""
    keys: set[str] = set()
    for action, detail in notes:
        if action == "set":
            keys.add(option_set_by(detail)[0])
        elif action == "preset":
            game = PRESETS[detail]
            keys |= {"game", *(f"{game.name}.{name}" for name in game.rules.model_fields)}
    return keys


async def restore(session: Session, server: int, reset: int, present: ServerSettings) -> Restored | None:
    """`reset` is the id of its note. None if that is not this server's, or has been undone."""
    row = await session.one(
        "SELECT detail FROM admin_log WHERE id = ? AND server_id = ? AND action = 'reset' AND detail != ''",
        reset,
        server,
    )
    notes = await session.all("SELECT action, detail FROM admin_log WHERE server_id = ? AND id > ?", server, reset)
    since = [(action, detail) for action, detail in notes]
    if row is None or ("unreset", str(reset)) in since:
        return None
    now, defaults, chosen = _by_key(present), _by_key(ServerSettings()), _chosen_in(since)
    settings, kept = present, []
    for key, old in _by_key(ServerSettings.model_validate_json(row[0])).items():
        if old == now[key]:
            continue
        if key in chosen or now[key] != defaults[key]:
            kept.append(key)
            continue
        try:
            settings = _with_key(settings, key, old)
        except Clash:  # With an option that was chosen since.
            kept.append(key)
    return Restored(settings, kept)
