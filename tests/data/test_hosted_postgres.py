"""URLs as hosting firms hand them out, and outages, on a real server with a certificate of its own."""

import asyncio
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from bot.cli.failure import Failure
from bot.cli.hosting import _explained
from data.engine.errors import CannotOpen, StorageFailed, Unavailable
from data.engine.location import postgres_url as read_url
from data.engine.postgres import timings
from data.engine.postgres.connecting import connect
from data.engine.postgres.database import PostgresDatabase
from data.engine.postgres.options import for_pg_dump
from data.engine.shard_set import WHOLE
from data.engine.sqlite.database import SqliteDatabase
from data.engine.sqlite.opening import prepare
from tests.harness.data.postgres import Cluster, needs_postgres
from tests.harness.waiting import eventually

pytestmark = [needs_postgres, pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is missing")]


@pytest.fixture(scope="module")
def hosted():
    """Its certificate is for 127.0.0.1, and not for localhost."""
    with Cluster() as server:
        data = server._folder / "data"
        making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=okey"
        naming = "-addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
        subprocess.run(f"{making} {naming}".split(), cwd=data, user=server._user, check=True, capture_output=True)
        with (data / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        server.stop()
        server.start()
        server.url, server.certificate = server.new_database(), str(data / "server.crt")
        yield server


@pytest.fixture(autouse=True)
def no_certificates_of_this_user(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))


async def is_encrypted(url):
    link = await connect(read_url(url), is_bounded=False)
    try:
        return await link.connection.fetchval("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
    finally:
        await link.close()


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=require&connect_timeout=15&channel_binding=prefer&gssencmode=disable",
        "keepalives=1&keepalives_idle=30&tcp_user_timeout=1000&application_name=mine",
        "pgbouncer=true&connection_limit=1&schema=public&sslmode=no-verify",
        "options=-c%20search_path%3Dpublic",
    ],
)
async def test_harmless_options_connect(hosted, options):
    assert await is_encrypted(f"{hosted.url}?{options}")


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=verify-full",
        "sslrootcert=system",
        "sslmode=require&sslrootcert=system",
        "sslmode=require&channel_binding=require",
        "ssl=true",
        "sslaccept=strict",
    ],
)
async def test_a_url_that_asks_for_safety_has_the_certificate_and_the_name_checked(hosted, monkeypatch, options):
    url = f"{hosted.url}?{options}"
    with pytest.raises(CannotOpen, match=r"is not trusted.*sslrootcert=FILE"):
        await is_encrypted(url)
    monkeypatch.setenv("SSL_CERT_FILE", hosted.certificate)
    assert await is_encrypted(url)
    with pytest.raises(CannotOpen, match="is not trusted"):
        await is_encrypted(url.replace("127.0.0.1", "localhost"))


async def test_the_providers_own_certificate_serves(hosted):
    url = f"{hosted.url}?channel_binding=require&sslrootcert={hosted.certificate}"
    assert await is_encrypted(url)
    with pytest.raises(CannotOpen, match="is not trusted"):
        await is_encrypted(url.replace("127.0.0.1", "localhost"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslmode=require", "offers no TLS"),
        ("channel_binding=require", "offers no TLS"),
        ("channel_binding=require&sslmode=disable", "both for TLS and for sslmode=disable"),
        ("gssencmode=require", "gssencmode must be one of disable, prefer"),
        ("require_auth=scram-sha-256", "cannot honour.*require_auth"),
        ("sslmode=verify-full&sslrootcert=missing.crt", "the file that sslrootcert names"),
        ("connect_timeout=soon", "cannot be read"),
    ],
)
async def test_what_cannot_be_honoured_is_named_and_not_waited_for(postgres_url, options, cause):
    with pytest.raises(CannotOpen, match=cause) as fault:
        await is_encrypted(f"{postgres_url}?{options}")
    assert not isinstance(fault.value, Unavailable)


def test_pg_dump_is_given_only_what_it_knows():
    url = read_url("postgres://okey:hush@db/okey?pgbouncer=true&sslmode=no-verify&connect_timeout=5")
    assert for_pg_dump(url) == "postgresql://okey@db/okey?sslmode=require&connect_timeout=5"


async def test_a_start_waits_out_an_outage_longer_than_every_timing(hosted, monkeypatch):
    for name in ("RETRY_SECONDS", "GIVE_UP_SECONDS", "GRACE_SECONDS"):
        monkeypatch.setattr(timings, name, 0.02)
    database = PostgresDatabase(read_url(hosted.url), WHOLE)
    hosted.stop()
    try:
        opening = asyncio.create_task(database.open())
        await eventually(lambda: database.standing == "cut off")
        assert not (await asyncio.wait([opening], timeout=0.2))[0]
    finally:
        hosted.start()
    await opening
    assert database.standing == "owner"
    await database.close()


async def test_status_2_is_only_for_what_a_person_must_mend(tmp_path):
    for fault, status in ((StorageFailed("busy"), 1), (StorageFailed("full"), 1), (CannotOpen("wrong password"), 2)):
        with pytest.raises(Failure) as failure, _explained():
            raise fault
        assert failure.value.status == status
    prepare(path := tmp_path / "okey.sqlite3")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(Failure, match="locked") as failure, _explained():
            await SqliteDatabase(path).open()
    assert failure.value.status == 1
