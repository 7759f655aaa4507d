"""What a phone does to a page: it sleeps, locks its screen, refuses the clipboard, and has a home screen."""

import io
from urllib.parse import urljoin

from PIL import Image
from playwright.async_api import expect

from tests.harness.waiting import eventually
from tests.harness.web.table_page import needs_page, rigged

pytestmark = needs_page

_A_PHONE = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
window.show = (isShown) => {
  Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  window.latest = this;
  if (this.isDead) window.unheard.push(JSON.parse(text).type);
  else send.call(this, text);
};
"""
_WAKE_DEAD = """() => {
  Object.assign(latest, { isDead: true, onmessage: null });
  window.unheard = [];
  dispatchEvent(new Event("pageshow"));
  return unheard;
}"""


async def test_a_page_on_the_home_screen(tmp_path):
    async with rigged(tmp_path, "K1") as game:
        await game.slash(0, "okey-admin set", option="guests", value="true")
        await game.slash(0, "okey join")
        link = await game.link(0)
        seat = await game.open("about:blank")
        page, sockets = seat.page, []
        page.on("websocket", lambda socket: sockets.append(socket))
        await page.add_init_script(_A_PHONE)

        manifest = await (await page.request.get(urljoin(link, "manifest.json"))).json()
        (icon,) = manifest["icons"]
        picture = await page.request.get(urljoin(link, icon["src"]))
        assert Image.open(io.BytesIO(await picture.body())).size == (512, 512) and manifest["display"] == "standalone"
        await page.goto(urljoin(link, manifest["start_url"]))
        assert (await (await page.context.new_cdp_session(page)).send("Page.getAppManifest"))["errors"] == []
        await page.get_by_label("Paste a link here").fill(f" {link} ")
        await seat.press("Go")

        await seat.press("Options")
        await seat.press("Invite a guest")
        await seat.press("Copy")
        await expect(page.get_by_text("It could not be copied")).to_be_in_viewport()
        await seat.press("Close")

        assert await page.evaluate("locks") == 0
        await seat.press("Start")
        await seat.phase("discard")
        for is_shown in (False, True):
            await page.wait_for_function(f"() => locks === {int(not is_shown)}")
            await page.evaluate("show", is_shown)
        await page.wait_for_function("() => locks === 1")

        assert await page.evaluate(_WAKE_DEAD) == ["ping"]
        await eventually(lambda: len(sockets) == 2, patience=20)
        await seat.drag(seat.tile("K1"), "[data-discard]")
        await game.until_moves(1)
