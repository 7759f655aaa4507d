"""The kinds of request that the bot makes. Every world's are held against them, and so are the check's."""

import re

TRIED = {
    "POST /interactions/ID/TOKEN/callback",
    "POST /webhooks/ID/TOKEN",
    "PATCH /webhooks/ID/TOKEN/messages/@original",
    "PATCH /webhooks/ID/TOKEN/messages/ID",
    "DELETE /webhooks/ID/TOKEN/messages/ID",
    "DELETE /webhooks/ID/TOKEN/messages/@original",
    "GET /channels/ID",
    "PATCH /channels/ID",
    "DELETE /channels/ID",
    "GET /channels/ID/messages",
    "POST /channels/ID/messages",
    "PATCH /channels/ID/messages/ID",
    "DELETE /channels/ID/messages/ID",
    "POST /channels/ID/threads",
    "PUT /channels/ID/thread-members/ID",
    "GET /channels/ID/thread-members/ID",
    "POST /users/@me/channels",
    "GET /guilds/ID/members/ID",
    "POST /guilds/ID/roles",
    "DELETE /guilds/ID/roles/ID",
    "PUT /guilds/ID/members/ID/roles/ID",
    "DELETE /guilds/ID/members/ID/roles/ID",
    "GET /guilds/ID/scheduled-events",
    "POST /guilds/ID/scheduled-events",
    "DELETE /guilds/ID/scheduled-events/ID",
    "GET /applications/ID/commands",
    "GET /applications/ID/emojis",
    "POST /applications/ID/emojis",
    "DELETE /applications/ID/emojis/ID",
}
"""By `/okey-admin check`."""

AT_THE_START = {"GET /users/@me", "GET /oauth2/applications/@me", "GET /gateway/bot", "PUT /applications/ID/commands"}
"""A bot that answers the command has got through these."""


def kind_of(method, path):
    path = re.sub(r"^/(webhooks|interactions)/\d+/[^/]+", r"/\1/ID/TOKEN", path)
    return f"{method} {re.sub(r'/-?[0-9]+', '/ID', path)}"


def check_is_tried(method, path):
    kind = kind_of(method, path)
    assert kind in TRIED | AT_THE_START, f"/okey-admin check does not try {kind}: add it to bot/chat/check/trials.py"
