"""The database's repositories."""

from data.access.guest_links import PREFIX, GuestLinks
from data.access.web_tokens import WebTokens
from data.admin_log import AdminLog
from data.daily.answers import DailyAnswers
from data.daily.attempts import DailyAttempts
from data.daily.problems import DailyProblems
from data.daily.racks import DailyRacks
from data.engine.databases import database_at
from data.engine.location import Location
from data.engine.shard_set import WHOLE, ShardSet
from data.history import History
from data.league.boards import Boards
from data.league.corrections import Corrections
from data.league.grants import Grants
from data.league.seasons import Seasons
from data.league.standings import League
from data.moderation.bans import Bans
from data.players import Players
from data.servers import Servers
from data.table.arrangements import StoredArrangements
from data.table.shown import ShownTables
from data.table.tables import Tables
from data.table.threads import StoredThreads
from data.table.turn_clocks import StoredTurnClocks
from data.tournament.tournaments import Tournaments


class Store:
    def __init__(self, location: Location, shard_set: ShardSet = WHOLE) -> None:
        self.database = database = database_at(location, shard_set)
        self.servers = Servers(database)
        self.bans = Bans(database)
        self.players = Players(database, self.bans)
        self.tables = Tables(database)
        self.turn_clocks = StoredTurnClocks(database)
        self.threads = StoredThreads(database)
        self.tournaments = Tournaments(database)
        self.guest_links = GuestLinks(database, self.players)
        self.history = History(database)
        self.shown = ShownTables(database)
        self.web_tokens = WebTokens(database)
        self.arrangements = StoredArrangements(database)
        self.league = League(database)
        self.corrections = Corrections(database)
        self.seasons = Seasons(database)
        self.boards = Boards(database)
        self.grants = Grants(database)
        self.daily_racks = DailyRacks(database)
        self.daily_attempts = DailyAttempts(database)
        self.daily_problems = DailyProblems(database)
        self.daily_answers = DailyAnswers(database)
        self.admin_log = AdminLog(database)

    async def open(self) -> None:
        await self.database.open()
        await self.servers.load()
        await self.players.load()
        await self.bans.load()
        await self.threads.load()

    async def close(self) -> None:
        await self.database.close()

    def drop(self, servers: set[int]) -> None:
        """Let go of what is in memory of servers whose data has been deleted."""
        self.players.drop(servers)
        self.bans.drop(servers)

    async def server_of(self, token: str) -> int | None:
        """Of anyone's link or session, whichever process has that server. Nothing is used up."""
        return await (self.guest_links if token.startswith(PREFIX) else self.web_tokens).server_of(token)

    async def recall(self, name: str) -> str | None:
        """A fact about the bot itself."""
        row = await self.database.read.one("SELECT value FROM facts WHERE name = ?", name)
        return str(row[0]) if row else None

    async def remember(self, name: str, value: str) -> None:
        async with self.database.transaction() as tx:
            tx.queue("INSERT INTO facts VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = ?2", name, value)
