"""Avatars in a real browser. The browser answers for Discord's host itself, so nothing leaves this machine."""

import io

from PIL import Image
from playwright.async_api import expect

from tests.harness.deals import WINNER
from tests.harness.web.table_page import needs_page, rigged

pytestmark = needs_page


async def test_a_seat_shows_its_avatar_or_its_initial_and_no_other_host_is_asked(tmp_path):
    picture, asked = io.BytesIO(), set()
    Image.new("RGB", (64, 64), "teal").save(picture, "PNG")

    async def discords_host(route):
        asked.add(route.request.url)
        await route.fulfill(**{"body": picture.getvalue()} if "aaaa" in route.request.url else {"status": 404})

    async with rigged(tmp_path, f"{WINNER} K1") as game:
        _, bora, cem, *_ = game.crowd.users
        game.discord.avatars = {bora: "a" * 32, cem: "b" * 32}
        for person in range(3):
            await game.slash(person, "okey join")
        page = (await game.open("about:blank")).page
        await page.route(lambda url: not url.startswith("http://127.0.0.1"), discords_host)
        await page.goto(await game.link(0))
        await page.get_by_role("button", name="Start").click()
        await page.locator("[data-rack]").wait_for()
        await expect(shown := page.locator(".avatar img[src*=discordapp]")).to_have_count(1)
        await expect(shown).to_have_js_property("naturalWidth", 64)
    assert asked == {
        f"https://cdn.discordapp.com/avatars/{user}/{hash}.png?size=64" for user, hash in game.discord.avatars.items()
    }
