from pathlib import Path

import pytest

from bot.config import BadConfig, host_and_port, load_config

CLEAN = "DISCORD_TOKEN=abc.def\nOKEY_DATABASE=C:\\new\\okey.db\nOKEY_LOG_LEVEL=DEBUG\n"


@pytest.fixture(autouse=True)
def only_the_file(own_folder, monkeypatch):
    monkeypatch.delenv("OKEY_DATABASE")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("=", " = ").replace("\n", "  \n\n").encode(),
        CLEAN.replace("=", '="').replace("\n", '"\n').encode(),
        CLEAN.replace("=", '="').replace("\n", '" # a note\n').encode(),
        CLEAN.replace("=", "='").replace("\n", "'\n").encode(),
        CLEAN.replace("=", "=“").replace("\n", "”\n").encode(),
        ("# mine\nexport " + CLEAN.replace("DEBUG", "debug # loud").replace("=abc", "=Bot abc")).encode(),
    ],
)
def test_env_as_editors_save_it(saved):
    Path(".env").write_bytes(saved)
    config = load_config()
    assert config.discord_token.get_secret_value() == "abc.def"
    assert (str(config.okey_database), config.okey_log_level) == ("C:\\new\\okey.db", "DEBUG")


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"# token\n\nabc.def\n", "line 3: write each setting as NAME=value"),
        (b'DISCORD_TOKEN="abc.def\n', "line 1"),
        (b"DISCORD_TOKEN=abc.def ghi", "DISCORD_TOKEN: a token is one word"),
        (b"OKEY_DATABSE=x", "OKEY_DATABSE is not a setting"),
        (b"OKEY_SHARDS=0", "OKEY_SHARDS"),
        (b"OKEY_DATABASE=\xfeey", "Save it as UTF-8"),
    ],
)
def test_a_fault_is_named_without_quoting_the_token(saved, cause):
    Path(".env").write_bytes(saved)
    with pytest.raises(BadConfig, match=cause) as caught:
        load_config()
    assert "abc.def" not in str(caught.value)


def test_the_environment_outranks_the_file(monkeypatch):
    Path(".env").write_text(CLEAN)
    monkeypatch.setenv("OKEY_LOG_LEVEL", '"warning"')
    assert load_config().okey_log_level == "WARNING"


@pytest.mark.parametrize("level", ["CRİTİCAL", "crıtıcal", "Critical"])
def test_a_turkish_keyboard_spells_the_same_settings(level):
    Path(".env").write_text(f"OKEY_LOG_LEVEL={level}\nDİSCORD_TOKEN=abc.def\nokey_backup_dır=OFF", "utf-8")
    config = load_config()
    assert (config.okey_log_level, config.okey_backup_dir) == ("CRITICAL", "off")
    assert config.discord_token.get_secret_value() == "abc.def"


def test_the_example_works_as_it_is(tmp_path):
    Path(".env").write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())
    config = load_config()
    assert config.discord_token is None and config.okey_database.name == "okey.sqlite3"


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("DISCORD_TOKEN=<abc.def>", "DISCORD_TOKEN: a token is one word"),
        ("DISCORD_TOKEN==abc.def", "DISCORD_TOKEN: a token is one word"),
        ("DISCORD_TOKEN=abc.def;", "DISCORD_TOKEN: a token is one word"),
        ("OKEY_DATABASE=x.db DISCORD_TOKEN=abc.def", "OKEY_DATABASE: another setting is inside"),
        ("OKEY_CONTACT=me DISCORD_TOKEN=abc.def", "OKEY_CONTACT: another setting is inside"),
        ("DISCORD_TOKEN=abc.defOKEY_SHARDS=2", "DISCORD_TOKEN: another setting is inside"),
        ("DISCORD_TOKN=abc.def", "DISCORD_TOKN is not a setting. Write DISCORD_TOKEN"),
        ("OKAY_DATABASE=x.db", "Write OKEY_DATABASE"),
        ("OKEY_DATABASE=x.db;", "OKEY_DATABASE: write a plain path"),
        ("OKEY_DATABASE=sqlite:///x.db", "write a plain path"),
        ("OKEY_DATABASE=$HOME/x.db", "write a plain path"),
        ("OKEY_DATABASE=~nouser/x", "home folder"),
        ("OKEY_DATABASE=data/", "must name a file"),
        ('OKEY_DATABASE="x.db # later"', "comment"),
        ("OKEY_BACKUP_DIR=s3://bucket", "OKEY_BACKUP_DIR: write a plain path"),
        ("OKEY_BACKUPS_KEPT=0", "OKEY_BACKUPS_KEPT"),
        ("OKEY_PRIVACY_URL=example.org/privacy", "beginning with https://"),
        ("OKEY_PRIVACY_URL=https://example.org/a b", "one whole link"),
        ("OKEY_CONTACT=" + "x" * 101, "at most 100"),
    ],
)
def test_a_mistake_is_named(saved, cause):
    Path(".env").write_text(saved)
    with pytest.raises(BadConfig, match=cause) as caught:
        load_config()
    assert "abc.def" not in str(caught.value)


def test_a_mistake_in_the_environment_is_named_too(monkeypatch):
    monkeypatch.setenv("OKEY_DATABSE", "x.db")
    with pytest.raises(BadConfig, match=r"OKEY_DATABSE is not a setting. Write OKEY_DATABASE"):
        load_config()


@pytest.mark.parametrize(
    "more",
    [
        "DISCORD_TOKEN=",
        'DISCORD_TOKEN="abc.def"\nOKEY_LOG_LEVEL=debug',
        "DISCORD_BOT_TOKEN=another\nOKEYS=1\nDATABASE_URL=postgresql://x\nA=1\nA=2",
        'DOCKER_FLAGS="-e OKEY_SHARDS=2"',
    ],
)
def test_what_is_no_mistake_is_let_be(more):
    Path(".env").write_text(CLEAN + more)
    config = load_config()
    assert (config.discord_token.get_secret_value(), config.okey_shards) == ("abc.def", None)


def test_a_database_that_exists_keeps_its_odd_name():
    Path("okey.db;").touch()
    Path(".env").write_text("OKEY_DATABASE=okey.db;\nDISCORD_TOKEN_OLD=abc.def")
    assert load_config().okey_database == Path("okey.db;")


def test_by_default_there_is_no_graphical_table():
    config = load_config()
    assert (config.okey_web_url, config.okey_web_listen) == (None, "127.0.0.1:8080")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("https://okey.example.org", "https://okey.example.org"),
        ('"HTTPS://Okey.Example.org:443/"', "https://okey.example.org"),
        ("https://example.org:8443/games/okey/", "https://example.org:8443/games/okey"),
        ("https://ıstaka.example", "https://xn--staka-m4a.example"),
        ("http://[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_the_public_address_is_spelt_as_a_browser_spells_it(written, meant):
    Path(".env").write_text(f"OKEY_WEB_URL={written}", "utf-8")
    assert load_config().okey_web_url == meant


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("9000", ("127.0.0.1", 9000)),
        (":9000", ("127.0.0.1", 9000)),
        ("0.0.0.0:80", ("0.0.0.0", 80)),
        ("localhost:65535", ("localhost", 65535)),
        ("[::]:8080", ("::", 8080)),
    ],
)
def test_where_to_listen(written, meant):
    Path(".env").write_text(f"OKEY_WEB_LISTEN={written}")
    assert host_and_port(load_config().okey_web_listen) == meant


@pytest.mark.parametrize(
    ("name", "written", "cause"),
    [
        *(
            ("OKEY_WEB_URL", url, "public address")
            for url in ("example.org", "wss://example.org", "https://example.org/#a", "https://a:b@example.org")
        ),
        *(
            ("OKEY_WEB_URL", url, "the host or the port")
            for url in ("https://example.org:99999", "https://example.org:0", "https://a..org", "http://:80")
        ),
        ("OKEY_WEB_URL", "http://0.0.0.0:8080", "belongs in OKEY_WEB_LISTEN"),
        *(
            ("OKEY_WEB_LISTEN", place, "an address and a port")
            for place in ("0.0.0.0", "0", "65536", "http://127.0.0.1:8080", "::1:8080", "a..b:80")
        ),
    ],
)
def test_a_mistake_in_the_tables_settings_is_named(name, written, cause):
    Path(".env").write_text(f"{name}={written}")
    with pytest.raises(BadConfig, match=f"^{name}: .*{cause}"):
        load_config()
