"""What a process asks of a database that others may share. These are the answers of one that nobody shares."""

import asyncio
from collections.abc import Callable
from typing import ClassVar, Literal

Standing = Literal["owner", "spare", "cut off"]


class Sharing:
    is_shared: ClassVar[bool] = False
    address: str | None = None
    """Where the other processes can reach this one. Set it before opening."""
    on_return: Callable[[], object] | None = None
    """Called when the process is the owner again after being cut off."""

    @property
    def standing(self) -> Standing:
        return "owner"

    async def owner_of(self, server: int) -> str | None:
        """The address of the last process to take the server's shard."""
        return self.address

    async def until_sure(self) -> None:
        """Wait for as long as another process may have taken over, and for ever if one has."""

    async def until_lost(self) -> str:
        """Wait until the process must exit, and say why."""
        never: asyncio.Future[str] = asyncio.Future()
        return await never

    async def volunteer(self, job: str) -> bool:
        """Take a job that one process does for all, until `step_down`. False if another has it."""
        return True

    async def step_down(self, job: str) -> None:
        """It never fails."""

    async def take_turn(self, name: str, seconds: float) -> None:
        """Wait until no process has had a turn of this name for so long."""
