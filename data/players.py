"""Who the players are. A player belongs to one server, and everything else names them by id alone."""

import asyncio
import json
from bisect import insort
from collections.abc import Awaitable, Callable, Hashable, Iterable
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from data.admin_log import Note, write_note
from data.engine.database import Database, Session
from data.forgetting import texts, traces
from data.moderation.bans import Bans
from data.servers import ensure_server
from data.settings.settings import Language
from data.spelling import Eraser, likeness
from okey.layout import Sort
from okey.table.waits import Speed

_MOST_MUTED = 200
TileSize = Literal["small", "normal", "large"]


class Attempt(BaseModel):
    """How far someone has got at a set position, such as a lesson's."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    key: str = ""
    begun: int = 0
    """The move number at which it was set up."""
    moves: tuple[str, ...] = ()

    @property
    def move(self) -> int:
        """It rises with every move, and from one attempt to the next. Buttons carry it."""
        return self.begun + len(self.moves)


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    language: Language = "auto"
    sort: Sort = "melds"
    pictures: bool = True
    has_played: bool = False
    speed: Speed = "normal"
    keep_sorted: bool = False
    double_tap: bool = False
    tile_size: TileSize = "normal"
    sound: bool = True
    muted: tuple[int, ...] = ()
    """The players whose table talk they do not want, the latest last."""
    lessons: tuple[str, ...] = ()
    """The keys of those that they have passed."""
    was_offered_lessons: bool = False
    attempt: Attempt = Attempt()


class Player(NamedTuple):
    id: int
    server: int
    user: int | None
    """Their Discord id. None for a guest, and, with an empty name, for someone who is forgotten."""
    name: str
    preferences: Preferences
    avatar: str | None = None
    """The hash of their picture in Discord."""
    is_named: bool = False
    """They are known only by a name, from a score pad or an import, and have a place in the league."""


class Players:
    """Everyone is kept in memory, since each answer needs its reader's language."""

    def __init__(self, database: Database, bans: Bans) -> None:
        self._database, self._bans = database, bans
        self._by_id: dict[int, Player] = {}
        self._ids: dict[tuple[int, int], int] = {}
        self._alike: dict[tuple[int, str], list[int]] = {}
        self.erased_tables: list[str] = []
        """Those whose rows forget-me deletes, by `player_id`. Each feature adds its own."""
        self.on_forget: list[Callable[[Session, Player], Awaitable[None]]] = []
        """For a feature whose data takes more than deleting a player's rows."""
        self.on_link: list[Callable[[Session, int, int], Awaitable[None]]] = []
        """Each is given a named player and the member whom they turn out to be, and passes its own rows on."""
        self.successors: dict[int, traces.Successor] = {}
        self.new_titles: dict[int, str] = {}
        """What forget-me has stored since the start, by player and by tournament, for what is live to take on."""
        self.names_shown: dict[Hashable, Any] = {}
        """A cache for what is made of their names. It is emptied whenever a player comes, goes or is renamed."""

    async def load(self) -> None:
        rows = await self._database.read.all(
            f"SELECT id, server_id, user_id, name, preferences, avatar, is_named FROM players "
            f"WHERE {self._database.shard_set.sql()}"
        )
        known = {text: Preferences.model_validate_json(text) for text in {row[4] for row in rows}}
        for id, server, user, name, text, avatar, is_named in rows:
            self._keep(Player(id, server, user, name, known[text], avatar, bool(is_named)))

    def __getitem__(self, player: int) -> Player:
        return self._by_id[player]

    def find(self, server: int, user: int) -> Player | None:
        return self._by_id.get(self._ids.get((server, user), 0))

    def is_forgotten(self, player: int) -> bool:
        found = self._by_id.get(player)
        return found is None or (found.user is None and not found.name)

    def is_guest(self, player: int) -> bool:
        return not self.is_forgotten(player) and self[player].user is None and not self[player].is_named

    def namesakes(self, player: int) -> list[int]:
        """Those in the player's server whose names look like theirs, the player included, the longest known first."""
        found = self[player]
        return self._alike.get((found.server, likeness(found.name)), []) if found.user or found.is_named else []

    def called(self, server: int, name: str) -> list[int]:
        """The members with this name."""
        return [id for id in self._alike.get((server, likeness(name)), []) if self[id].user]

    def named(self, server: int, name: str) -> int | None:
        """The player who is known only by this name."""
        return next((id for id in self._alike.get((server, likeness(name)), []) if self[id].is_named), None)

    def all_named(self, server: int) -> list[Player]:
        return [player for player in self._by_id.values() if player.is_named and player.server == server]

    async def add_named(self, server: int, name: str) -> int:
        """Or find the one who has that name already."""
        async with self._database.transaction(incidental=True) as tx:
            if known := self.named(server, name):
                return known
            ensure_server(tx, server)
            sql = "INSERT INTO players (server_id, name, is_named) VALUES (?, ?, TRUE) RETURNING id"
            (id,) = await tx.one(sql, server, name)
            tx.on_commit(lambda: self._keep(Player(id, server, None, name, Preferences(), is_named=True)))
        return int(id)

    def erase_named(self, tx: Session, player: int) -> None:
        tx.queue("UPDATE players SET name = '', is_named = FALSE WHERE id = ? AND is_named", player)
        tx.on_commit(lambda: self._keep(self[player]._replace(name="", is_named=False)))
        tx.on_commit(self._database.owe_scrub)

    def _keep(self, player: Player) -> None:
        old = self._by_id.get(player.id)
        if old and (old.user, old.name, old.is_named) == (player.user, player.name, player.is_named):
            self._by_id[player.id] = player
            return
        self._let_go(player.id)
        self._by_id[player.id] = player
        if player.user:
            self._ids[player.server, player.user] = player.id
        if player.user or player.is_named:
            insort(self._alike.setdefault((player.server, likeness(player.name)), []), player.id)

    def _let_go(self, player: int) -> None:
        self.names_shown.clear()
        if (old := self._by_id.pop(player, None)) and (old.user or old.is_named):
            self._ids.pop((old.server, old.user or 0), None)
            key = old.server, likeness(old.name)
            self._alike[key].remove(player)
            if not self._alike[key]:
                del self._alike[key]

    async def enrol(self, server: int, user: int, name: str) -> Player:
        """The player, stored under their present name."""
        if (known := self.find(server, user)) and known.name == name:
            return known
        async with self._database.transaction(incidental=True) as tx:
            ensure_server(tx, server)
            if not self.find(server, user):
                await traces.take_up(tx, server, user)
            id, stored, avatar = await tx.one(
                """INSERT INTO players (server_id, user_id, name) VALUES (?, ?, ?)
                   ON CONFLICT (server_id, user_id) DO UPDATE SET name = excluded.name
                   RETURNING id, preferences, avatar""",
                server,
                user,
                name,
            )
            player = Player(id, server, user, name, Preferences.model_validate_json(stored), avatar)
            tx.on_commit(lambda: self._keep(player))
        return player

    async def rename(self, player: int, name: str) -> None:
        """Unlike `enrol`, it never brings back someone who has just been forgotten."""
        async with self._database.transaction(incidental=True) as tx:
            if not self.is_forgotten(player):
                tx.queue("UPDATE players SET name = ? WHERE id = ?", name, player)
                tx.on_commit(lambda: self._keep(self[player]._replace(name=name)))

    async def set_avatar(self, player: int, avatar: str | None) -> None:
        if self.is_forgotten(player) or self[player].avatar == avatar:
            return
        async with self._database.transaction(incidental=True) as tx:
            if not self.is_forgotten(player):
                tx.queue("UPDATE players SET avatar = ? WHERE id = ?", avatar, player)
                tx.on_commit(lambda: self._keep(self[player]._replace(avatar=avatar)))

    async def mute(self, player: int, muted: Iterable[int], unmuted: Iterable[int]) -> None:
        kept = dict.fromkeys(self[player].preferences.muted)
        for other in unmuted:
            kept.pop(other, None)
        await self.prefer(player, muted=tuple(kept | dict.fromkeys(muted))[-_MOST_MUTED:])

    async def prefer(self, player: int, **changes: object) -> None:
        async with self._database.transaction() as tx:
            if not self.is_forgotten(player) and not self.is_guest(player):
                preferences = Preferences(**{**self[player].preferences.model_dump(), **changes})
                stored = preferences.model_dump_json(exclude_defaults=True)
                tx.queue("UPDATE players SET preferences = ? WHERE id = ?", stored, player)
                tx.on_commit(lambda: self._keep(self[player]._replace(preferences=preferences)))

    async def add_guest(self, tx: Session, server: int, name: str) -> int:
        (id,) = await tx.one("INSERT INTO players (server_id, name) VALUES (?, ?) RETURNING id", server, name)
        tx.on_commit(lambda: self._keep(Player(id, server, None, name, Preferences())))
        return int(id)

    def erase_guest(self, tx: Session, guest: int) -> None:
        tx.queue("UPDATE players SET name = '' WHERE id = ?", guest)
        tx.on_commit(lambda: self._keep(self[guest]._replace(name="")))
        tx.on_commit(self._database.owe_scrub)

    def drop(self, servers: set[int]) -> None:
        """Let go of the players of servers whose data has been deleted."""
        for player in [player for player in self._by_id.values() if player.server in servers] if servers else ():
            self._let_go(player.id)

    async def forget(self, server: int, player: Player, now: float, other_names: Iterable[str] = ()) -> None:
        """Cut the link to the person. Their rows stay, nameless, so that nobody else's points move."""
        async with self._database.transaction() as tx:
            if self.is_forgotten(player.id) or not player.user:
                return
            if successor := await traces.leave(tx, server, player.id, player.user, now):
                tx.on_commit(lambda: self.successors.update({player.id: successor}))
            points: Iterable[tuple[str, int]] = await tx.all(
                "SELECT game, points FROM standings WHERE player_id = ? AND season = 0 ORDER BY game", player.id
            )
            tx.queue(
                "UPDATE players SET user_id = NULL, name = '', preferences = '{}', avatar = NULL WHERE id = ?",
                player.id,
            )
            for personal in self.erased_tables:
                tx.queue(f"DELETE FROM {personal} WHERE player_id = ?", player.id)
            for erase in self.on_forget:
                await erase(tx, player)
            await self._clear_texts(tx, player, other_names)
            write_note(tx, server, Note(now, None, "forget", json.dumps(dict(points))))
            tx.on_commit(lambda: self._keep(Player(player.id, server, None, "", Preferences())))
            tx.on_commit(self._database.owe_scrub)

    async def _clear_texts(self, tx: Session, player: Player, other_names: Iterable[str]) -> None:
        """A reason or a tournament's title is free text, which may well name them."""
        rows = await tx.all("SELECT name FROM players WHERE server_id = ? AND user_id IS NOT NULL", player.server)
        erase = await asyncio.to_thread(Eraser, {player.name, *other_names}, player.user, [name for (name,) in rows])
        await self._bans.clear_reasons(tx, player.server, player.user, erase)
        await texts.clear_notes(tx, player.server, player.id, erase)
        titles = await texts.clear_titles(tx, player.server, erase)
        tx.on_commit(lambda: self.new_titles.update(titles))

    async def has_trace(self, server: int, user: int) -> bool:
        """Whether a restriction waits for someone who is forgotten."""
        return await traces.find(self._database.read, server, user) is not None

    async def drop_lapsed_traces(self, now: float) -> None:
        await traces.drop_lapsed(self._database, now)
