"""The one clock. It is discord.py's, which a simulated Discord can move."""

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()
