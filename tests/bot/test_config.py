from pathlib import Path

import pytest

from bot.config import BadConfig, load_config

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
    ("saved", "complaint"),
    [
        (b"# token\n\nabc.def\n", "line 3: write each setting as NAME=value"),
        (b'DISCORD_TOKEN="abc.def\n', "line 1"),
        (b"DISCORD_TOKEN=abc.def ghi", "DISCORD_TOKEN: a token is one word"),
        (b"OKEY_DATABSE=x", "OKEY_DATABSE is not a setting"),
        (b"OKEY_SHARDS=0", "OKEY_SHARDS"),
        (b"OKEY_DATABASE=\xfeey", "Save it as UTF-8"),
    ],
)
def test_a_fault_is_named_without_quoting_the_token(saved, complaint):
    Path(".env").write_bytes(saved)
    with pytest.raises(BadConfig, match=complaint) as caught:
        load_config()
    assert "abc.def" not in str(caught.value)


def test_the_environment_outranks_the_file(monkeypatch):
    Path(".env").write_text(CLEAN)
    monkeypatch.setenv("OKEY_LOG_LEVEL", '"warning"')
    assert load_config().okey_log_level == "WARNING"


def test_the_example_works_as_it_is(tmp_path):
    Path(".env").write_bytes((Path(__file__).parents[2] / ".env.example").read_bytes())
    config = load_config()
    assert config.discord_token is None and config.okey_database.name == "okey.sqlite3"
