"""A bare aiohttp server that only relays, as a yardstick for `benchmarks.sockets`: `python -m benchmarks.relay PORT`.

A socket's first message names its table, and holds a real frame. Every move sends that to the table's sockets.
"""

import json
import sys
from collections import defaultdict

from aiohttp import web

tables: defaultdict[int, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    hello = await socket.receive_json()
    table, frame = tables[hello["table"]], hello["frame"]
    table.append(socket)
    await socket.send_json(frame)
    async for message in socket:
        if (first := message.json())["type"] == "play":
            text = json.dumps({**frame, "move": first["at_move"] + 1}, separators=(",", ":"))
            for other in table:
                await other.send_str(text)
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.router.add_get("/socket", relay)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), access_log=None, print=lambda _: print(flush=True))
