"""A reverse proxy on loopback, which can be set up wrongly in the usual ways."""

import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp
from aiohttp import web


async def _relay(source, target):
    with suppress(ConnectionError):
        async for message in source:
            await target.send_str(message.data)
    await target.close()


@asynccontextmanager
async def serving(handler, port=0):
    runner = web.ServerRunner(web.Server(handler), shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@asynccontextmanager
async def proxy(port, *, prefix="", sockets=True, origin=None, mute=False):
    """Yields its own address. `prefix` is cut off each path, and `origin` replaces the browser's."""

    async def forward(request):
        target = f"http://127.0.0.1:{port}{request.path.removeprefix(prefix)}"
        seen = origin or request.headers.get("Origin", "")
        try:
            if sockets and "Upgrade" in request.headers:
                async with client.ws_connect(target, origin=seen) as inner:
                    outer = web.WebSocketResponse()
                    await outer.prepare(request)
                    await (outer.close() if mute else asyncio.gather(_relay(outer, inner), _relay(inner, outer)))
                    return outer
            async with client.get(target, headers={"Origin": seen}) as answer:
                return web.Response(status=answer.status, body=await answer.read(), content_type=answer.content_type)
        except aiohttp.WSServerHandshakeError as refusal:
            return web.Response(status=refusal.status)
        except aiohttp.ClientConnectorError:
            return web.Response(status=502)

    async with aiohttp.ClientSession() as client, serving(forward) as url:
        yield url
