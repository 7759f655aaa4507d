"""`/okey-admin check`, and that it keeps up with the bot."""

import ast
import re
import sys
from pathlib import Path

import pytest

import bot
from bot.chat.check import screens
from bot.chat.check.check import REST_SECONDS
from bot.chat.core.samples import SampleData, SamplePlayers
from bot.text.i18n import LANGUAGES, translator
from data.settings.settings import ServerSettings
from okey.table.sample import sample_hand
from okey.table.server_rules import Place
from tests.harness.request_kinds import TRIED, kind_of

CHAT = Path(bot.__file__).parent / "chat"

UNSAMPLED = {
    "calls/answering:_call",
    "calls/answering:_is_elsewhere",
    "calls/answering:_sit",
    "calls/free:_show",
    "calls/settings:show",
    "calls/writer:_draw",
    "challenge/offers:_offer",
    "challenge/offers:show_list",
    "core/notices:tell_person",
    "core/notices:tell_table",
    "core/page_links:send_link",
    "history/review:record",
    "league/board_screen:board_screen",
    "league/champion_role:_say",
    "league/podium_writer:post_podium",
    "league/seasons:close_season",
    "league/standings:_standings",
    "league/standings:export",
    "lobby/leaving:_ask",
    "lobby/table_options:_open",
    "moderation/bans:show_bans",
    "privacy/personal:ask_to_forget",
    "privacy/personal:language",
    "settings/options:_ask_reset",
    "settings/options:_report",
    "solo/play:_ask_to_replace",
    "table/writers/rack_writer:_draw",
    "table/writers/table_message:_draw_call",
    "table/writers/table_message:_draw_table",
    "tournament/entrants:_ask_to_leave",
    "tournament/entrants:export",
    "tournament/entrants:join",
    "tournament/night_announcer:remind",
    "tournament/night_announcer:tell_pause",
    "tournament/writer:_draw",
    "tournament/writer:_screen",
}
"""They wrap a sampled screen, or put lines of text over plain buttons or a menu. Anything larger needs a sample."""


@pytest.fixture
def few_screens(world):
    del world.bot.parts.samples[1:]
    world.monkeypatch.setattr(screens, "LANGUAGES", ["en"])


async def checked(world):
    """The report, and the file of refusals if there is one."""
    result = await world.admin.slash(world.channel, "okey-admin check")
    assert result.acknowledged
    report, *more = world.private(world.admin)
    return report, (await more[0].attachments[0].read()).decode() if more else None


def marks(report):
    return {part: mark for mark, part in re.findall(r"^(\S+) \*\*(.+?)\*\*:", report.content, re.M)}


async def test_it_makes_every_kind_of_request_and_leaves_nothing(world):
    await world.start()
    backend, guild = world.env.backend, world.env.backend.guilds[world.guild.id]

    async def everything():
        tables = [await world.sql(f"SELECT * FROM {name}") for name in ("tables", "moves", "players", "ledger")]
        public = [id for channel in backend.messages.values() for id, m in channel.items() if not m.is_ephemeral]
        places = [id for id, channel in backend.channels.items() if channel.guild_id]
        emoji = await world.bot.fetch_application_emojis()
        return tables, public, places, list(guild.roles), list(guild.scheduled_events), emoji

    before, earlier = await everything(), len(world.env.http_requests)
    report, refusals = await checked(world)
    requests = list(world.env.http_requests)[earlier:]

    assert refusals is None
    assert {kind_of(request.method, request.path) for request in requests} == TRIED
    assert await everything() == before
    assert {part: mark for part, mark in marks(report).items() if mark != "✅"} == {
        "Tile emoji": "⚠️",  # On a simulated Discord, none are uploaded.
        "Graphical table": "➖",
    }
    sent = [request.json for request in requests if isinstance(request.json, dict)]
    for language in LANGUAGES:
        assert translator(language)("Standings") in str(sent)
    live = [c for body in sent for row in body.get("components") or () for c in row.get("components", ())]
    assert [control["custom_id"] for control in live if not control.get("disabled")] == ["check-form"]

    await world.click(world.admin, report, "Try a form")
    assert (await world.fill_in(world.admin, "çay")).content == "✅ **Try a form**: fine (çay)"


def makers_of_screens():
    """Each outermost function or method that builds a screen, or says that it returns one."""
    for path in CHAT.rglob("*.py"):
        body = ast.parse(path.read_text("utf-8")).body
        body += [inner for node in body if isinstance(node, ast.ClassDef) for inner in node.body]
        for node in body:
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                returns = ast.unparse(node.returns) if node.returns else ""
                if re.search(r"\bScreen\(", ast.unparse(node)) or re.search(r"\bScreen\b", returns):
                    yield f"{path.relative_to(CHAT).with_suffix('').as_posix()}:{node.name}"


async def test_every_screen_has_a_sample(world):
    settings, called = ServerSettings(), set()
    hands = [sample_hand(preset, Place(1, 1), settings, 1e9) for preset in ("classic", "101")]
    data = SampleData(translator("en"), SamplePlayers(world.bot.store), settings, hands, 1e9)
    sys.setprofile(lambda frame, *_: called.add(frame.f_code))
    try:
        names = [name for samples in world.bot.parts.samples for name, _ in samples(data)]
    finally:
        sys.setprofile(None)
    drawn = {
        f"{Path(code.co_filename).relative_to(CHAT).with_suffix('').as_posix()}:{code.co_name}"
        for code in called
        if Path(code.co_filename).is_relative_to(CHAT)
    }
    lacking = {maker for maker in makers_of_screens() if not maker.startswith(("check/", "messages/"))} - drawn
    assert lacking == UNSAMPLED, "yield the new screen in its feature's samples.py"
    assert len(set(names)) == len(names)


async def test_refusals_come_as_a_file_without_what_they_quote(world, few_screens):
    quoting = "Invalid Form Body\nIn content: R5 R6 R7"
    world.env.inject_error("PATCH", "/webhooks/*/messages/[0-9]*", status=400, code=50035, message=quoting)
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=12345, message="No threads today")
    world.env.inject_error("PUT", "/guilds/*/roles/*", status=403, code=50013, message="Missing Permissions")
    roles = list(world.env.backend.guilds[world.guild.id].roles)
    report, refusals = await checked(world)
    failed = [part for part, mark in marks(report).items() if mark == "❌"]
    assert failed == ["Threads", "The winners' role", "Every screen in every language"]
    assert "Threads, making it: HTTP 400, code 12345 (No threads today)" in refusals
    assert "table's options (en): HTTP 400, code 50035 (Invalid Form Body)" in refusals
    tokens = [request.path.split("/")[3] for request in world.env.http_requests if "/webhooks/" in request.path]
    assert "R5" not in refusals and not any(token in refusals for token in tokens)
    assert list(world.env.backend.guilds[world.guild.id].roles) == roles


async def test_it_names_each_missing_permission(world, few_screens):
    backend = world.env.backend
    guild = backend.guilds[world.guild.id]
    (own,) = [role for role in guild.roles.values() if role.managed]
    own.permissions = 0
    guild.roles[guild.id].permissions &= ~(1 << 15)  # Attach Files.
    await world.restart()
    del world.bot.parts.samples[1:]
    await world.admin.slash(world.channel, "okey-admin check")
    report, refusals = world.private(world.admin)
    # Discord lets a thread's maker archive it, but the simulation does not. With no files allowed, that comes as text.
    assert re.findall(r"^(.*): HTTP", refusals.content, re.M) == ["Threads, archiving"]
    for permission in ("Attach Files", "Create Private Threads", "Manage Roles", "Create Events", "Manage Threads"):
        assert permission in report.content


async def test_it_rests_between_two(world, few_screens):
    await checked(world)
    assert "Try again in a minute" in (await world.slash(world.admin, "okey-admin check")).content
    await world.wait(REST_SECONDS)
    await world.admin.slash(world.channel, "okey-admin check")
    assert len(world.having("check-form", world.private(world.admin))) == 2
