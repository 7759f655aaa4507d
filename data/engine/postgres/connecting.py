"""Making a connection, and naming what stands in its way."""

import asyncio
import os
import ssl

import asyncpg

from data.engine.errors import CannotOpen, Unavailable
from data.engine.location import PostgresUrl
from data.engine.postgres import dialect, timings
from data.engine.postgres.connection import FAULTS, Connection, Link
from data.engine.postgres.options import Options, read_options
from data.engine.postgres.schema import OLDEST_SERVER

_FOR_A_PERSON = ("0A", "22", "28", "3D", "42", "55P02")
"""The SQLSTATEs of a wrong user, password, database or option. Whatever else a server answers may be temporary."""


async def connect(url: PostgresUrl, is_bounded: bool, is_leased: bool = False) -> Link:
    """Raises CannotOpen."""
    try:
        options = await asyncio.to_thread(read_options, url)
        async with asyncio.timeout(max(options.connect_seconds, timings.SILENCE_SECONDS)):
            connection = await _dial(options)
            try:
                await _check(connection, url, options)
                await connection.execute(_settings(is_bounded, is_leased))
                await dialect.prepare(connection)
            except BaseException:
                connection.terminate()
                raise
    except (*FAULTS, ValueError, OverflowError) as error:
        fault = _named(error, url)
    else:
        return Link(connection, is_bounded)
    raise fault  # Out here it has no context, whose text might quote the URL.


async def _dial(options: Options) -> Connection:
    return await asyncpg.connect(
        options.dsn,
        ssl=options.tls,
        statement_cache_size=1000,
        max_cached_statement_lifetime=0,
        server_settings={"application_name": "okey"},
    )


async def _check(connection: Connection, url: PostgresUrl, options: Options) -> None:
    if (version := connection.get_server_version().major) < OLDEST_SERVER:
        raise CannotOpen(f"{url} runs PostgreSQL {version}, and Okey needs {OLDEST_SERVER} or later.")
    backend = await connection.fetchval("SELECT pg_backend_pid()")
    if backend != connection.get_server_pid():
        # Something stands between. If it lends one backend to two clients, a lock would belong to neither.
        other = await _dial(options)
        try:
            seen = [await each.fetchval("SELECT pg_backend_pid()") for each in (other, connection)]
        finally:
            other.terminate()
        if seen[0] == backend or seen[1] != backend:
            raise _pooled(url)
    if await connection.fetchval("SHOW transaction_read_only") == "on":
        # So is the primary to be, for a moment, during a failover.
        raise Unavailable(f"{url} is read-only, as a standby is. Point OKEY_DATABASE at the primary server.")


def _pooled(url: PostgresUrl) -> CannotOpen:
    return CannotOpen(
        f"{url} is a pooler in transaction mode, such as PgBouncer, through which no lock can be held. "
        "Point OKEY_DATABASE at PostgreSQL itself, or use session mode."
    )


def _settings(is_bounded: bool, is_leased: bool) -> str:
    lease = timings.LEASE_SECONDS if is_leased else 0
    seconds = {
        "statement_timeout": timings.STATEMENT_SECONDS if is_bounded else 0,
        "lock_timeout": timings.LOCK_SECONDS if is_bounded else 0,
        "idle_session_timeout": lease,
        "idle_in_transaction_session_timeout": lease,
    }
    return "; ".join(
        [
            *(f"SET {name} = {limit * 1000:.0f}" for name, limit in seconds.items()),
            "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3",
            # A move that was acknowledged is on the disk, whatever the server's default.
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'",
        ]
    )


def _named(error: Exception, url: PostgresUrl) -> CannotOpen:
    match error:
        case asyncpg.InvalidPasswordError():
            return CannotOpen(f"{url} refused the user or the password. Check them in OKEY_DATABASE.")
        case asyncpg.InvalidCatalogNameError():
            return CannotOpen(f"There is no database {url}. Make it with `createdb`, or check OKEY_DATABASE.")
        case asyncpg.DuplicatePreparedStatementError() | asyncpg.InvalidSQLStatementNameError():
            return _pooled(url)
        case ssl.SSLCertVerificationError():
            return CannotOpen(
                f"The certificate of {url} is not trusted ({error.verify_message}). The URL's sslmode, sslrootcert or "
                "channel_binding asks for that check. Save your provider's CA certificate, and add sslrootcert=FILE."
            )
        case ssl.SSLEOFError() | ssl.SSLZeroReturnError() | ssl.SSLSyscallError():
            cause = "the connection was closed"
        case ConnectionError() if "rejected SSL upgrade" in str(error):
            return CannotOpen(f"{url} offers no TLS, which the URL's options ask for. Turn it on in PostgreSQL.")
        case asyncpg.UndefinedObjectError():
            return CannotOpen(f"OKEY_DATABASE has an option that Okey cannot honour: {url.hidden_in(str(error))}.")
        case ssl.SSLError():
            return CannotOpen(f"TLS with {url} failed ({error.reason}). Check its certificate, and sslmode in the URL.")
        case ValueError() | OverflowError():
            return CannotOpen(
                "OKEY_DATABASE cannot be read as a PostgreSQL URL. Check its port and its options, "
                "and percent-encode any @ : / ? or # in its password."
            )
        case TimeoutError():
            cause = "no answer"
        case OSError(errno=int(number)) if number > 0:
            cause = os.strerror(number)
        case _:
            cause = url.hidden_in(str(error).partition("\n")[0] or type(error).__name__)
    if str(getattr(error, "sqlstate", "")).startswith(_FOR_A_PERSON):
        return CannotOpen(f"Cannot use {url}: {cause}. Check OKEY_DATABASE.")
    return Unavailable(f"Cannot reach {url} ({cause}). Check that PostgreSQL is running, and OKEY_DATABASE.")
