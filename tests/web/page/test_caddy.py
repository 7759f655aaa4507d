"""The page behind the proxy that the manual recommends."""

import json

from playwright.async_api import expect

from tests.harness.deals import WINNER
from tests.harness.ports import free_port
from tests.harness.web.caddy import caddy, needs_caddy
from tests.harness.web.table_page import DESK, browser_game, needs_page

pytestmark = [needs_page, needs_caddy]


async def test_a_hand_is_played_through_caddy_with_tls(tmp_path):
    listen = f"127.0.0.1:{free_port()}"
    rig = json.dumps({"racks": [WINNER.replace("R3", "K12") + " Y5"], "stock": "Y6 Y7 Y8 R3"})
    async with (
        caddy(tmp_path / "proxy", listen) as (url, authority),
        browser_game(
            tmp_path, TEST_RIG=rig, OKEY_WEB_URL=url, OKEY_WEB_LISTEN=listen, SSL_CERT_FILE=str(authority)
        ) as game,
    ):
        for person in range(4):
            await game.slash(person, "okey join", preset="quick")
        link = await game.link(0)
        assert link.startswith(f"{url}/#")
        # Chromium takes no authority from a file. The harness has verified the certificate.
        seat = await game.open(link, DESK, ignore_https_errors=True, reduced_motion="reduce")
        await seat.press("Start")
        await seat.phase("discard")
        await seat.drag(seat.tile("Y5"), "[data-discard]")
        await seat.phase("wait")
        for person, tile in enumerate(("Y6", "Y7", "Y8"), 1):
            await game.in_chat(person, "draw")
            await game.in_chat(person, f"discard {tile}")

        async with seat.page.expect_websocket() as socket:
            answer = await seat.page.reload()
        assert (await socket.value).url == f"{url.replace('https', 'wss')}/socket"
        assert "Caddy" in answer.headers["server"]

        await seat.phase("draw")
        await seat.page.locator("[data-stock]").click()
        await seat.phase("discard")
        await expect(seat.page.locator(".parked")).to_have_count(0)
        await seat.drag(seat.tile("K12"), "[data-stock]")
        await expect(seat.page.locator("dialog.result")).to_be_visible()
        assert game.stored()[1].table.result.winner == 0
