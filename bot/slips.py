"""What people write in a settings file by mistake. No message quotes a value, which may be a token."""

import re
from collections.abc import Collection
from difflib import get_close_matches

_OF_ANY_VALUE = (
    (r"^=", "the value begins with =; write one = only"),
    (r"[;,]$", "the value ends in ; or a comma; take that away"),
    (r"[\x00-\x1f\x7f]", "the value has a line break or another control character; look for a missing quote"),
    (r"^<.*>$|^\[[^]]*\]$|^\{\{.*\}\}$|^\.\.\.$", "the value is a placeholder, or in brackets; write the bare value"),
)
_OF_A_PATH = (
    (r"^[a-z][a-z0-9+.-]+://|^(file|sqlite3?):", "this is a URL; write a path on this machine"),
    (r"^\$\w|\$\{\w+\}|%[a-z_]+%", "variables are not expanded; write the whole path, or begin it with ~"),
    (r"^#|\s#\s", "the value has a comment in it; give the comment a line of its own"),
    (r"^/?path/to/|<[^>]+>", "the value is a placeholder; write a real path"),
    (r"^(none|null|false|true|:memory:)$", "this must be a path; leave the value empty for the default"),
    (r"^`.*`$", "the value is in backticks; take them away"),
)
_OF_A_TOKEN = (
    (
        r"^((your|my|the|paste|put|insert|enter|replace|change|with|me|discord|bot|token|goes|here|todo|none|null"
        r"|placeholder|example|x{3,}+)[-_. ]?)+$",
        "the value is a placeholder; paste the token from your application's Bot page, or leave it empty",
    ),
    (r"^\d{17,20}$|^[0-9a-f]{64}$", "this is the application's id or public key; the token is on its Bot page"),
    (r"[^a-z0-9._=+/-]|[^\x00-\x7f]", "a token is one word of plain letters, digits and dots; paste it again"),
)
_OF_A_SECRET = (
    (
        r"^((your|my|the|paste|put|insert|enter|replace|change|with|me|discord|client|secret|goes|here|todo|none|null"
        r"|placeholder|example|x{3,}+)[-_. ]?)+$",
        "the value is a placeholder; paste the secret from your application's OAuth2 page, or leave it empty",
    ),
    (r"^\d{17,20}$|^[0-9a-f]{64}$", "this is the application's id or public key; the secret is on its OAuth2 page"),
    (r"^[\w-]+\.[\w-]+\.[\w-]+$", "this is a bot's token; the client secret is on the application's OAuth2 page"),
    (r"[^!-~]", "a client secret is one word of plain letters and digits; paste it again"),
)


def _first(slips: tuple[tuple[str, str], ...], value: str) -> str | None:
    return next((advice for pattern, advice in slips if re.search(pattern, value, re.IGNORECASE | re.ASCII)), None)


def second_setting(value: str, names: Collection[str]) -> str | None:
    found = re.search(rf"({'|'.join(names)})\s*=", value, re.IGNORECASE)
    return f"{found[1].upper()} is inside another value; give each setting a line of its own" if found else None


def slip_in_value(value: str, names: Collection[str]) -> str | None:
    return second_setting(value, names) or _first(_OF_ANY_VALUE, value)


def slip_in_path(value: str) -> str | None:
    return _first(_OF_A_PATH, value)


def slip_in_token(value: str) -> str | None:
    return _first(_OF_A_TOKEN, value)


def slip_in_secret(value: str) -> str | None:
    return _first(_OF_A_SECRET, value)


def meant_by(name: str, names: Collection[str]) -> str | None:
    """The setting that a name misspells. One that only adds a word, as DISCORD_TOKEN_OLD does, is meant as it is."""
    name = name.lower().removeprefix("$env:")
    for known in get_close_matches(name, names, 1, 0.85):
        if not re.fullmatch(rf"\w+_{known}|{known}(_\w+|\d+)", name):
            return known
    return None
