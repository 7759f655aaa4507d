"""What the check found: a line for each part, and a file of Discord's refusals."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from importlib.metadata import version

from bot.chat.messages.faults import DISCORD_FAULTS, describe
from bot.chat.messages.screen import Attachment, Screen, button, control_id, lines
from bot.text import words
from bot.text.i18n import Translator

PATIENCE_SECONDS = 45.0
"""For one step. discord.py sleeps through a rate limit, however long."""


@dataclass
class Finding:
    part: str
    """Its title, untranslated."""
    advice: str = ""
    """What the admin can change, or why it was not tried."""
    refusals: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_optional: bool = False
    """The bot is whole without what the advice asks for."""

    def advise(self, advice: str, is_optional: bool = False) -> None:
        self.advice, self.is_optional = advice, is_optional

    @asynccontextmanager
    async def step(self, name: str) -> AsyncIterator[None]:
        """Note a refusal, and go on after the block."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                yield
        except DISCORD_FAULTS as fault:
            self.refuse(name, fault)

    def refuse(self, step: str, fault: BaseException) -> None:
        self.refusals.append(f"{step}: {describe(fault)}")

    def line(self, t: Translator) -> str:
        said = [self.advice] * bool(self.advice)
        said += [t("Discord refused this, or did not answer.")] * bool(self.refusals)
        mark = "❌" if self.refusals else "✅" if not said else "➖" if self.is_optional else "⚠️"
        return lines(f"{mark} **{t(self.part)}**: {' '.join(said) or t('fine')}", *map(words.small, self.notes))


def report_screen(t: Translator, findings: list[Finding], is_done: bool) -> Screen:
    told = [t("### Check"), *(finding.line(t) for finding in findings)]
    if not is_done:
        return Screen(lines(*told, t("⏳ Still checking. Sample messages come and go meanwhile.")))
    last = words.small(t("A form can only answer a press, so try that yourself."))
    return Screen(lines(*told, last), [[button(t("Try a form"), control_id("check-form"))]])


def refusals_screen(t: Translator, findings: list[Finding], as_file: bool) -> Screen:
    """In English, for the bot's makers. `describe` keeps tokens and quoted values out of it."""
    refusals = [f"{finding.part}, {refusal}" for finding in findings for refusal in finding.refusals]
    report = "\n".join([f"okey {version('okey-bot')}, discord.py {version('discord.py')}", *refusals, ""])
    text = t("Send this to whoever hosts or makes the bot. It holds no token and no rack.")
    if as_file:
        return Screen(text, file=Attachment("okey-check.txt", report.encode()))
    return Screen(f"{text}\n```\n{words.clip(report, 1700)}```")
