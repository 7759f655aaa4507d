"""A real Caddy on loopback, with the Caddyfile that hosts are given and a certificate of its own making."""

import asyncio
import shutil
import ssl
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tests.harness.ports import free_port
from tests.harness.waiting import eventually

CADDY = shutil.which("caddy")
needs_caddy = pytest.mark.skipif(not CADDY, reason="Caddy is not installed")

_CADDYFILE = Path(__file__).parents[3] / "deploy" / "Caddyfile"
_LOOPBACK_ONLY = """{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust
	ocsp_stapling off
	servers {
		protocols h1 h2
	}
}
"""


@asynccontextmanager
async def caddy(folder, upstream):
    """Yields its address, and the file of the authority that signed its certificate."""
    folder.mkdir()
    port, log = free_port(), folder / "log"
    (folder / "Caddyfile").write_text(_LOOPBACK_ONLY + _CADDYFILE.read_text("utf-8"), "utf-8")
    settings = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    settings |= {"OKEY_DOMAIN": f"127.0.0.1:{port}", "OKEY_PROCESSES": upstream}
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(CADDY, "run", cwd=folder, env=settings, stderr=output)
    try:
        await eventually(lambda: process.returncode is not None or "certificate obtained" in log.read_text("utf-8"))
        assert process.returncode is None, log.read_text("utf-8")
        authority = folder / "caddy/pki/authorities/local/root.crt"
        await _until_trusted(port, ssl.create_default_context(cafile=authority))
        yield f"https://127.0.0.1:{port}", authority
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def _until_trusted(port, context):
    """Caddy logs a certificate just before it serves it."""
    async with asyncio.timeout(20):
        while True:
            try:
                _, writer = await asyncio.open_connection("127.0.0.1", port, ssl=context)
            except OSError:
                await asyncio.sleep(0.05)
            else:
                writer.close()
                return
