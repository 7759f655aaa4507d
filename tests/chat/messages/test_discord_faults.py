"""What the log says of a request that Discord refused, and what is taken for a refused upload."""

import logging
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.chat.messages.discord_internals import Heartbeat
from bot.chat.messages.faults import describe, may_be_the_upload
from bot.cli.logs import _Redacting

RACK = "discard R5 ❤️5"


def form_error(*paths):
    errors = {}
    for path in paths:
        inner = errors
        for name in path.split("."):
            inner = inner.setdefault(name, {})
        inner["_errors"] = [{"code": "BASE_TYPE_CHOICES", "message": f'Value "{RACK}" is not allowed.'}]
    return {"code": 50035, "message": "Invalid Form Body", "errors": errors}


def refusal(body, status=400):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), body)


async def test_the_request_and_its_refused_fields_are_named_without_racks_or_tokens():
    async with Server(web.Application()) as server, aiohttp.ClientSession() as session:
        response = await session.post(server.make_url("/api/v10/interactions/12/hush.hush/callback?a=hush"))
    response.status = 400
    fault = discord.HTTPException(response, form_error("data.components.0.custom_id", "data.content"))
    assert describe(fault) == (
        "HTTP 400, code 50035 (Invalid Form Body) for POST /api/v10/interactions/12/[token]/callback: "
        "data.components.0.custom_id BASE_TYPE_CHOICES; data.content BASE_TYPE_CHOICES"
    )


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (f"<html>{RACK}</html>", "HTTP 400, code 0"),
        ({"code": 50006, "message": RACK}, "HTTP 400, code 50006"),
        (form_error(*"abcdefg"), "e BASE_TYPE_CHOICES; and 2 more"),
    ],
)
def test_other_answers(body, said):
    assert describe(refusal(body)).endswith(said)


def test_a_traceback_quotes_no_rack():
    error = RuntimeError("while drawing")
    error.__cause__ = refusal(form_error("content"))
    line = _Redacting([]).format(logging.makeLogRecord({"msg": "failed", "exc_info": (RuntimeError, error, None)}))
    assert "content BASE_TYPE_CHOICES" in line and "R5" not in line


@pytest.mark.parametrize(
    ("fault", "is_upload"),
    [
        (refusal({"code": 400001}), True),
        (refusal("Too large", 413), True),
        (refusal(form_error("attachments.0.id")), True),
        (refusal(form_error("components.0.components.1.items.0.media.url")), True),
        (refusal(form_error("components.0.components.2.custom_id")), False),
        (refusal({"code": 50006}), False),
        (refusal({"code": 200000}), False),
        (refusal("Bad request"), False),
    ],
)
def test_only_a_refusal_of_the_file_turns_pictures_off(fault, is_upload):
    assert may_be_the_upload(fault) is is_upload


async def test_a_real_connection_is_never_taken_for_a_simulated_one():
    socket = discord.gateway.DiscordWebSocket(None, loop=None)
    client = SimpleNamespace(_get_websocket=lambda shard_id: socket)
    assert not Heartbeat(client, 0).is_simulated
    del socket._keep_alive
    with pytest.raises(AttributeError):
        Heartbeat(client, 0)
