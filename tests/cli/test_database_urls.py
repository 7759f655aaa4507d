"""However a server's URL is written, and wherever, its password is not printed."""

import os
from pathlib import Path

import pytest

from bot.config import load_config
from data.engine.location import postgres_url
from tests.harness.command_line import command_line  # noqa: F401

MALFORMED = {
    "postgresql+asyncpg://okey:hush@127.0.0.1:1/okey": "begins exactly as",
    "mysql://okey:hush@127.0.0.1:1/okey": "begins exactly as",
    "postgresql:/okey:hush@127.0.0.1:1/okey": "begins exactly as",
    "postgresql//okey:hush@127.0.0.1:1/okey": "begins exactly as",
    "jdbc:postgresql://127.0.0.1:1/okey?password=hush": "begins exactly as",
    "okey:hush@127.0.0.1:1/okey": "begins exactly as",
    "host=127.0.0.1;password=hush": "begins exactly as",
    "postgresql://okey:hush@hush@127.0.0.1:1/okey": "@ as %40",
    "postgresql://okey:hush#hush@127.0.0.1:1/okey": "# as %23",
    "postgresql://okey:12/hush@127.0.0.1:1/okey": "/ as %2F",
    "postgresql://okey:12?hush=hush@127.0.0.1:1/okey": "? as %3F",
    "postgresql://okey:[hush]@127.0.0.1:1/okey": "[ as %5B",
    "postgresql://okey:hush/okey": "HOST:5432",
    "postgresql://okey:hush@127.0.0.1:99999/okey": "HOST:5432",
    "postgresql://okey:hush@[::1/okey": "HOST:5432",
    "postgresql://okey:hush℀@127.0.0.1:1/okey": "cannot be read",
    "postgresql://127.0.0.1:1/okey?password=hush&hush": "cannot be read",
    "postgresql://127.0.0.1:1/okey&password=hush": "?NAME=VALUE",
    "postgresql://okey:${hush}@127.0.0.1:1/okey": "placeholder",
}


@pytest.mark.parametrize(("url", "advice"), MALFORMED.items())
def test_a_malformed_url_is_explained_and_never_quoted(okey, monkeypatch, url, advice):
    answers = [okey(f"copy {url} new.sqlite3"), okey(f"copy old.sqlite3 {url}")]
    monkeypatch.setenv("OKEY_DATABASE", url)
    answers += [okey("recount"), okey("backup new.sqlite3"), okey("doctor")]
    monkeypatch.delenv("OKEY_DATABASE")
    Path(".env").write_text(f"OKEY_DATABASE={url}\n", "utf-8")
    answers.append(okey("recount"))
    for status, out, err in answers:
        assert status and advice in out + err and "hush" not in out + err
    assert os.listdir() == [".env"]


@pytest.mark.parametrize("line", ["OKEY_DATABASE:{}", "OKEY_DATABASE {}", "{}", "OKEY_DATABASE=={}", "OKEY_SHARDS={}"])
def test_a_url_on_a_malformed_line_is_not_quoted(okey, monkeypatch, line):
    monkeypatch.delenv("OKEY_DATABASE")
    Path(".env").write_text(line.format("postgresql://okey:hush@127.0.0.1:1/okey?sslmode=require"))
    status, out, err = okey("doctor")
    assert status == 1 and out.startswith("FAIL settings") and "hush" not in out + err


@pytest.mark.parametrize("command", ["{}", "backup {}", "recount {}", "replay {}", "copy a b {}", "copy a --to={}"])
def test_a_url_out_of_place_on_the_command_line_is_not_quoted(okey, command):
    status, out, err = okey(command.format("postgresql://okey:hush@127.0.0.1:1/okey"))
    assert status == 2 and "okey copy FROM TO" in err and "hush" not in out + err


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("postgres://okey:h%40ush%23%25%2F:$!@db:5432/okey?sslmode=require", "postgresql://db:5432/okey"),
        ("postgresql://okey:h,ush%zz@%2Frun%2Fpostgresql/okey", "postgresql://%2Frun%2Fpostgresql/okey"),
        ("POSTGRESQL://okey:hush@[::1]:5432,other_db/okey", "postgresql://[::1]:5432,other_db/okey"),
        ("postgresql:///okey?host=/run/postgresql&password=hush&sslpassword=hush", "postgresql:///okey"),
    ],
)
def test_the_forms_of_a_sound_url(url, shown):
    location = postgres_url(url)
    assert (location.secret, str(location)) == (url, shown)
    assert "ush" not in location.without_password + location.hidden_in(url)


@pytest.mark.parametrize("path", ["postgres.sqlite3", "postgresql/okey.db", r"C:\Users\a@b\okey.db", "a@b/okey.db"])
def test_a_path_stays_a_path(monkeypatch, path):
    monkeypatch.setenv("OKEY_DATABASE", path)
    assert load_config().okey_database == Path(path)
