"""Stand-ins for the host's installed programs, written from their makers' docs."""

import sys


def install(folder, name, script):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!{sys.executable}\n{script}")
    (folder / name).chmod(0o755)
    return str(folder)


CLOUDFLARED = """
import asyncio, os, sys
assert sys.argv[1:4] == ["tunnel", "--no-autoupdate", "--url"]

async def pipe(source, target):
    while data := await source.read(65536):
        target.write(data)
    target.close()

async def carry(reader, writer):
    inner = await asyncio.open_connection("127.0.0.1", int(sys.argv[4].rpartition(":")[2]))
    await asyncio.gather(pipe(reader, inner[1]), pipe(inner[0], writer), return_exceptions=True)

async def main():
    server = await asyncio.start_server(carry, "127.0.0.1", 0)
    open("tunnel.pid", "w").write(str(os.getpid()))
    print(f"INF |  http://127.0.0.1:{server.sockets[0].getsockname()[1]}    |", file=sys.stderr, flush=True)
    await server.serve_forever()

asyncio.run(main())
"""
RECORDER = "import sys; print(*sys.argv[1:], file=open('commands.log', 'a'))"
