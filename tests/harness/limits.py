"""Discord's limits that simcord leaves unchecked, and its own API description as a second opinion."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

_seen = set()


def shared_file(name):
    """A file of public test data, if OKEY_TEST_DATA names a folder that has it."""
    path = Path(os.environ.get("OKEY_TEST_DATA", "/nonexistent")) / name
    return path if path.is_file() else None


@cache
def _description():
    path = shared_file("openapi.json")
    return json.loads(path.read_text("utf-8")) if path else None


@cache
def _validator(method, path):
    description = _description()
    matching = [t for t in description["paths"] if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", t), path)]
    template = min(matching, key=lambda template: template.count("{"))
    schema = description["paths"][template][method.lower()]["requestBody"]["content"]["application/json"]["schema"]
    return Draft202012Validator({**schema, "components": description["components"]})


def _shape(value):
    if isinstance(value, dict):
        return tuple((key, item if key in ("type", "style") else _shape(item)) for key, item in value.items())
    return frozenset(map(_shape, value)) if isinstance(value, list) else type(value)


def _check_message(message):
    # What the bot has to clip was too long.
    assert len(message.get("content") or "") < 2000, message["content"]
    for attachment in message.get("attachments") or ():
        assert not attachment["filename"].endswith(".png") or attachment.get("description")
        assert len(attachment.get("description") or "") <= 1024
    rows = message.get("components") or []
    assert len(rows) + sum(len(row.get("components", ())) for row in rows) <= 40
    assert all(len(row.get("content", "")) < 4000 for row in rows)
    for control in (control for row in rows for control in row.get("components", ())):
        assert len(control.get("custom_id", "")) <= 100 and len(control.get("url", "")) <= 512
        values = [option["value"] for option in control.get("options", ())]
        assert len(set(values)) == len(values) <= 25
    assert len(message.get("choices") or ()) <= 25
    assert all(len(choice["name"]) <= 100 for choice in message.get("choices") or ())
    assert len(message.get("nonce") or "") <= 25


def check_request(method, path, body):
    if not body:
        return
    message = body.get("data", body) if isinstance(body, dict) else {}
    _check_message(message)
    route = re.sub(r"(webhooks|interactions)/\d+/[^/]+", r"\1/1/token", re.sub(r"\d{5,}", "1", path))
    if _description() and (key := (method, route, _shape(body))) not in _seen:
        _seen.add(key)
        text = re.sub(r'"id": (\d+), "filename"', r'"id": "\1", "filename"', json.dumps(body))
        text = re.sub(r'"recipient_id": (\d+)', r'"recipient_id": "\1"', text)  # discord.py sends it as a number.
        text = re.sub(r'"roles": \[(\d+)\]', r'"roles": ["\1"]', text)  # And a role that may be mentioned.
        text = re.sub(r'"permissions": "(\d+)"', r'"permissions": \1', text)  # The API's docs have it as a string.
        error = best_match(_validator(method, route).iter_errors(json.loads(text)))
        assert error is None, f"{method} {route}, at {error.json_path}: {error.message[-300:]}"
