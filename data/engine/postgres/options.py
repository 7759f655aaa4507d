"""A URL's options, as hosting firms write them for libpq and other drivers, turned into what asyncpg takes.

asyncpg sends an option that it does not know to the server as a setting, and the server refuses it by name.
"""

import os
import ssl
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from data.engine.errors import CannotOpen
from data.engine.location import PostgresUrl

_TUNING = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("fallback_application_name", "load_balance_hosts", "sslcompression", "sslsni", "client_encoding"),
}
"""Of libpq. Okey has a heartbeat of its own, and none of these makes a connection safer."""
_OF_OTHER_DRIVERS = {
    *("pgbouncer", "pool_mode", "supa", "schema", "connection_limit", "pool_timeout", "socket_timeout"),
    *("statement_cache_size", "uselibpqcompat", "ssl", "sslaccept"),
}
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")


class Options(NamedTuple):
    dsn: str
    tls: ssl.SSLContext | None
    """If the server is checked against the system's certificates, which asyncpg cannot be told in a URL."""
    connect_seconds: float


def _written(url: PostgresUrl) -> dict[str, str]:
    return dict(parse_qsl(url.secret.partition("?")[2]))


def _with(url: PostgresUrl, options: dict[str, str]) -> str:
    query = urlencode(options, safe="/", quote_via=quote)
    return url.secret.partition("?")[0] + (f"?{query}" if query else "")


def for_pg_dump(url: PostgresUrl) -> str:
    """Without its password, and without the options that libpq would refuse."""
    known = {name: value for name, value in _in_libpq_words(url).items() if name not in _OF_OTHER_DRIVERS}
    return PostgresUrl(_with(url, known)).without_password


def _in_libpq_words(url: PostgresUrl) -> dict[str, str]:
    options = _written(url)
    if options.get("sslaccept") == "strict":
        options["sslmode"] = "verify-full"
    elif options.get("sslmode") == "no-verify":
        options["sslmode"] = "require"
    elif options.get("ssl", "false").lower() not in ("false", "0", "off", "disable"):
        # Drivers that write ssl=true check the certificate. Others put the mode here.
        options.setdefault("sslmode", options["ssl"] if options["ssl"] in _MODES else "verify-full")
    return options


def _choice(options: dict[str, str], name: str, allowed: tuple[str, ...], default: str) -> str:
    value = options.pop(name, None) or os.environ.get(f"PG{name.replace('_', '').upper()}") or default
    if value not in allowed:
        raise CannotOpen(f"Among the options in OKEY_DATABASE, {name} must be one of {', '.join(allowed)}.")
    return value


def _system_tls(options: dict[str, str]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if "sslcert" in options:
        context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword", ""))
    if "sslcrl" in options:
        context.load_verify_locations(options["sslcrl"])
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if options.get("ssl_min_protocol_version") == "TLSv1.3":
        context.minimum_version = ssl.TLSVersion.TLSv1_3
    return context


def read_options(url: PostgresUrl) -> Options:
    """It reads certificates from the disk. Raises CannotOpen for what cannot be honoured, and ValueError."""
    options = {name: value for name, value in _in_libpq_words(url).items() if name not in _TUNING | _OF_OTHER_DRIVERS}
    options |= {name: path for name in _FILES if name not in options and (path := os.environ.get(f"PG{name.upper()}"))}
    seconds = float(options.pop("connect_timeout", 0))
    _choice(options, "gssencmode", ("disable", "prefer"), "prefer")
    is_bound = _choice(options, "channel_binding", ("disable", "prefer", "require"), "prefer") == "require"
    root = options.get("sslrootcert")
    mode = _choice(options, "sslmode", _MODES, "verify-ca" if root else "prefer")

    # asyncpg has no channel binding. Checking the server's certificate and name keeps out the same impostor.
    if is_bound or root == "system":
        if mode == "disable":
            raise CannotOpen("OKEY_DATABASE asks both for TLS and for sslmode=disable. Take one away.")
        mode = "verify-full"
    has_own_root = root or os.path.isfile(os.path.expanduser("~/.postgresql/root.crt"))
    trusts_system = root == "system" or (mode.startswith("verify") and not has_own_root)
    if root == "system":
        del options["sslrootcert"]
    for name in _FILES if mode != "disable" else ():
        if name in options and not os.access(options[name], os.R_OK):
            raise CannotOpen(f"Cannot read the file that {name} names in OKEY_DATABASE. Check its path and its owner.")
    if mode != "prefer" or "sslmode" in _written(url):  # Otherwise a service file may still ask for more.
        options["sslmode"] = mode
    return Options(_with(url, options), _system_tls(options) if trusts_system else None, seconds)
