"""The graphical table as an Activity: the real SDK, in a frame, on the real process."""

import json

from playwright.async_api import expect

from tests.harness.deals import WINNER
from tests.harness.waiting import eventually
from tests.harness.web.activity_frame import ORIGIN, activity_game, needs_openssl
from tests.harness.web.table_page import FLAT, PHONE, needs_page

pytestmark = [needs_page, needs_openssl]

_INSIDE = """(safe) => [...document.querySelectorAll("header button, .piece, .press, .plate, dialog")].filter((e) => {
  const box = e.getBoundingClientRect();
  return box.left < safe.left || box.top < safe.top
    || box.right > innerWidth - safe.right || box.bottom > innerHeight - safe.bottom;
}).filter((e) => e.checkVisibility() && !e.parentElement.closest("dialog")).map((e) => e.className)"""


async def says(seat, text):
    await expect(seat.page.get_by_text(text).last).to_be_visible(timeout=20_000)


async def has_asked(seat, command):
    await eventually(lambda: command in seat.heard, patience=20, pause=0.02)
    return seat.heard[command]


async def keeps_clear(seat, **safe):
    await seat.keep_clear(**safe)
    await seat.still()
    assert await seat.page.evaluate(_INSIDE, safe) == []


async def test_a_whole_hand(tmp_path):
    rig = {"racks": [WINNER.replace("Y11", "B13") + " K1"], "stock": "B9 Y11 Y11 K4"}
    async with activity_game(tmp_path, TEST_RIG=json.dumps(rig)) as game:
        discord, (ayse, *_) = game.discord, game.crowd.users
        discord.nicks[ayse] = "Ayşe Teyze"
        # From Discord's launcher, with another channel's id in the frame's address.
        seat = await game.frame(0, discord.enter(ayse), PHONE, channel_id=discord.channel_id(0) + discord.SECOND)
        await seat.page.locator(".press.gold.large").tap()
        await says(seat, "Ayşe Teyze")
        await game.slash(1, "okey join")
        await says(seat, f"player{game.crowd.users[1]}")
        await seat.press("Start")
        await seat.phase("discard")
        assert seat.heard["AUTHORIZE"]["args"]["scope"] == ["identify"]
        assert (await has_asked(seat, "SET_ORIENTATION_LOCK_STATE"))["args"]["lock_state"] == 3
        await keeps_clear(seat, top=59, right=0, bottom=34, left=0)

        await seat.lay_out(0, FLAT)
        await keeps_clear(seat, top=0, right=59, bottom=21, left=59)
        await seat.drag(seat.tile("K1"), "[data-discard]")
        await seat.phase("wait")
        arranged = await seat.rack()

        await seat.lay_out(1, (213, 120))
        await expect(seat.page.locator(".glance")).to_contain_text("is on turn")
        await expect(seat.tile("R1")).to_be_hidden()
        await game.proxy.sockets[-1].close()
        await game.slash(1, "draw")
        await game.slash(1, "discard", tile="B9")
        await expect(seat.page.locator(".glance")).to_contain_text("Your turn")
        await seat.lay_out(0, FLAT)
        await expect(seat.tile("R1")).to_be_visible()
        assert await seat.rack() == arranged

        await seat.press("Menu")
        await keeps_clear(seat, top=0, right=59, bottom=21, left=59)
        await seat.page.get_by_role("link").tap()
        opened = (await has_asked(seat, "OPEN_EXTERNAL_LINK"))["args"]["url"]
        assert opened == f"https://discord.com/channels/{discord.guild_id(0)}/{discord.channel_id(0)}"

        await seat.page.locator("[data-stock]").tap()
        await seat.page.get_by_role("button", name="Declare", exact=True).tap()
        await expect(seat.page.get_by_role("dialog")).to_contain_text("Ayşe Teyze")
        await keeps_clear(seat, top=0, right=59, bottom=21, left=59)
        assert game.stored()[1].table.result
        assert (len(game.proxy.sockets), discord.counts["token"]) == (2, 1), "it came back on our own session"
        await seat.press("Close")
        await seat.press("Menu")
        await seat.press("Daily rack")
        await expect(seat.page.locator("h1").first).to_contain_text("Daily rack", timeout=20_000)
        assert game.proxy.paths.count("/") == 1

        game.proxy.paths.clear()
        ordinary = await seat.host.context.new_page()
        await ordinary.goto(f"{ORIGIN}/")
        await expect(ordinary.get_by_text("This table needs a link.")).to_be_visible()
        assert not [path for path in game.proxy.paths if "sdk" in path or "activity" in path]
        await ordinary.evaluate("localStorage.setItem('okey.session', 'stored')")
        await ordinary.goto(f"{ORIGIN}/?frame_id=anyones#link")
        await expect(ordinary.get_by_text("Discord is not answering.")).to_be_visible()
        assert "/socket" not in game.proxy.paths, "a page that anyone may frame takes up no link or session"
        await ordinary.goto(f"https://elsewhere.test/#{ORIGIN}/")
        assert ordinary.frames[1].url.startswith("chrome-error:"), "nobody may frame the ordinary page"


async def test_every_mishap_has_its_words_and_another_try(tmp_path):
    async with activity_game(tmp_path) as game:
        discord, (ayse, bora, *_) = game.discord, game.crowd.users
        game.proxy.failing = {"/sdk"}
        instance = discord.enter(bora, discord.SECOND)
        seat = await game.frame(0, instance, PHONE, ignored=["READY", "AUTHENTICATE"], has_clock=True)

        async def tries_again(text):
            await says(seat, text)
            await says(seat, "type /okey web")
            seat.heard.clear()
            await seat.press("Try again")

        async def waits(command, seconds):
            await has_asked(seat, command)
            await seat.host.clock.fast_forward(seconds * 1000)

        await says(seat, "The Okey bot is not answering.")
        game.proxy.failing = set()
        await tries_again("The Okey bot is not answering.")
        await waits("READY", 11)
        seat.ignored.remove("READY")
        seat.refused.add("AUTHORIZE")
        await tries_again("Discord is not answering.")
        await says(seat, "Discord did not let Okey see your name")
        seat.refused.clear()
        await tries_again("Discord did not let Okey see your name")

        await says(seat, "Discord did not confirm")  # The instance is another channel's, where only Bora is.
        assert discord.counts["@me"] == 1
        discord.enter(ayse, discord.SECOND)
        seat.code = "made-up"
        await tries_again("Discord did not confirm")
        await has_asked(seat, "AUTHORIZE")
        await says(seat, "Discord did not confirm")
        assert (discord.counts["token"], discord.counts["@me"]) == (2, 1)

        seat.code, discord.trouble = None, {"token": 503}
        await tries_again("Discord did not confirm")
        await says(seat, "Discord is not answering.")
        discord.trouble = {"activity-instances": "slow"}
        await tries_again("Discord is not answering.")
        await says(seat, "Signing in with Discord")
        await says(seat, "Discord is not answering.")

        discord.trouble, game.proxy.failing = {}, {"/socket"}
        seat.ignored.add("AUTHORIZE")
        await tries_again("Discord is not answering.")
        await waits("AUTHORIZE", 61)
        await says(seat, "Try again")
        await seat.answer_late("AUTHORIZE")
        await waits("AUTHENTICATE", 11)
        await says(seat, "The Okey bot is not answering.")
        game.proxy.failing = set()
        await says(seat, "Open a table")
        assert game.proxy.paths.count("/") == 1, "it never reloads"
