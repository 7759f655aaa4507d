"""The check goes to the page and its socket as a browser would."""

import pytest

from tests.harness.web.proxy import proxy


@pytest.mark.parametrize(("sockets", "line"), [(True, "✅ **Graphical table**"), (False, "⚠️ **Graphical table**")])
async def test_a_proxy_without_websockets_is_found(web, caplog, sockets, line):
    web.bot.parts.samples.clear()
    async with proxy(web.port, sockets=sockets, origin=web.url) as address:
        web.bot.chat.web_url = address
        await web.admin.slash(web.channel, "okey-admin check")
        (report,) = web.private(web.admin)
    assert line in report.content
    assert ("Let the proxy pass WebSockets through." in caplog.text) != sockets
