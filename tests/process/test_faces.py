"""The tiles' faces in the real process, and in the demo."""

import asyncio

import pytest
from playwright.sync_api import expect

from bot.text.signs import FACE_NAMES
from tests.harness.process.loopback import Loopback
from tests.harness.web.browser import CHROMIUM, demo


async def test_it_answers_before_its_emoji_are_listed_and_then_uploads_what_is_missing(tmp_path):
    async with Loopback(servers=1) as discord, asyncio.timeout(60):
        discord.emojis = {name: {"id": str(10**18 + at), "name": name} for at, name in enumerate(FACE_NAMES[1:])}
        bot = await discord.launch(tmp_path / "okey.sqlite3")

        async def rules():
            return await (await discord.slash(0, 1, "okey help")).shown

        try:
            await discord.ready.wait()
            assert "⭐" in await rules()
            discord.answers_about_emojis.set()
            while b"emoji are uploaded" not in (line := await bot.stdout.readline()):
                assert line
            assert f"<:okey:{discord.emojis['okey']['id']}>" in await rules()
            assert discord.counts["GET emojis"] == discord.counts["POST emojis"] == 1
        finally:
            if bot.returncode is None:
                bot.kill()
            await bot.wait()


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_the_demo_shows_them():
    with demo() as page:
        page.slash("/okey help")
        for name in ("okey", "false_joker"):
            expect(page.messages.get_by_role("img", name=name, exact=True).first).to_have_js_property(
                "naturalWidth", 128
            )
