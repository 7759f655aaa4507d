"""A public address from the host's own `tailscale` or `cloudflared`, which the bot runs and restarts."""

import asyncio
import logging
import re
import shutil
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.config import Config
from bot.text.i18n import for_host
from bot.web.address.check import WrongAddress, try_address
from bot.web.server.page import CannotServe

log = logging.getLogger(__name__)

ADDRESS_SECONDS = 60.0
"""How long the program has to name its address."""
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 2.0, 300.0
CHECK_SECONDS, RECHECK_SECONDS = 300.0, 15.0
MOST_FAILED_CHECKS = 4
"""In a row. A new name takes a while to be known."""


class Program(NamedTuple):
    arguments: tuple[str, ...]
    """The bot's own address follows them."""
    address: re.Pattern[str]


PROGRAMS = {
    "tailscale": Program(("funnel",), re.compile(r"https://[\w.-]+\.ts\.net\b(?::\d+)?")),
    "cloudflared": Program(
        ("tunnel", "--no-autoupdate", "--url"), re.compile(r"https://(?!api\.)[\w-]+\.trycloudflare\.com\b")
    ),
}


def find_program(name: str) -> str:
    """Raises CannotServe."""
    if found := shutil.which(name):
        return found
    raise CannotServe(
        for_host(
            "OKEY_WEB_TUNNEL is {program}, which is not installed. Install it, or remove the setting.", program=name
        )
    )


class Tunnel:
    def __init__(self, config: Config, moved: Callable[[str | None], None]) -> None:
        """`moved` is told each new address, and None while there is none."""
        assert config.okey_web_tunnel
        self._name, self._config, self._moved = config.okey_web_tunnel, config, moved
        self._command = find_program(self._name), *PROGRAMS[self._name].arguments, config.own_url
        self._said: deque[str] = deque(maxlen=4)
        self._pause = FIRST_PAUSE_SECONDS

    async def run(self) -> None:
        """Until it is cancelled, which stops the program. Chat goes on whatever becomes of it."""
        complained = False
        while True:
            had_address = await self._run_once()
            if had_address or not complained:
                log.warning(
                    for_host(
                        "{program} is not carrying the graphical table, and is started again. Chat goes on. "
                        "If this lasts, run `{command}` yourself to see why. It last said: {said}",
                        program=self._name,
                        command=" ".join(self._command),
                        said=" ".join(self._said),
                    )
                )
            complained = True
            await asyncio.sleep(self._pause)
            self._pause = min(2 * self._pause, LONGEST_PAUSE_SECONDS)

    async def _run_once(self) -> bool:
        self._said.clear()
        try:
            process = await asyncio.create_subprocess_exec(
                *self._command,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
        except OSError as error:
            self._said.append(str(error))
            return False
        address: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        tasks = [asyncio.create_task(work) for work in (self._read(process, address), self._watch(address))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._moved(None)
            with suppress(ProcessLookupError):
                process.terminate()
            for task in tasks:
                task.cancel()
            with suppress(TimeoutError):
                async with asyncio.timeout(2):
                    await process.wait()
            with suppress(ProcessLookupError):
                process.kill()
        return address.done() and not address.cancelled()

    async def _read(self, process: asyncio.subprocess.Process, address: asyncio.Future[str]) -> None:
        """Until the program ends."""
        assert process.stdout
        async for raw in process.stdout:
            if line := raw.decode(errors="replace").strip():
                self._said.append(line[:200])
            if not address.done() and (found := PROGRAMS[self._name].address.search(line)):
                address.set_result(found[0])
        await process.wait()

    async def _watch(self, address: asyncio.Future[str]) -> None:
        """Returns when the program should be replaced: it names no address, or one that worked has stopped working."""
        try:
            async with asyncio.timeout(ADDRESS_SECONDS):
                url = await address
        except TimeoutError:
            return
        self._moved(url)
        has_worked, failures = False, 0
        while True:
            try:
                await try_address(url, self._config.okey_web_listen)
            except (WrongAddress, CannotServe) as fault:
                failures += 1
                if failures == MOST_FAILED_CHECKS:
                    log.warning("%s", fault)
                    if has_worked:
                        return
            else:
                if not has_worked:
                    log.info("The graphical table is at %s", url)
                has_worked, failures, self._pause = True, 0, FIRST_PAUSE_SECONDS
            await asyncio.sleep(RECHECK_SECONDS if 0 < failures < MOST_FAILED_CHECKS else CHECK_SECONDS)
