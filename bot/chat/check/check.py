"""Running the check, part by part."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.chat.check.findings import Finding, refusals_screen, report_screen
from bot.chat.check.screens import harmless, show_samples
from bot.chat.check.trials import Trials
from bot.chat.core.controls import control
from bot.chat.core.moderators import check_admin
from bot.chat.core.request import Request
from bot.chat.core.samples import LONG_ID, SampleData, SamplePlayers, Samples
from bot.chat.messages.edits import edit_by_token
from bot.chat.messages.screen import control_id, form
from bot.chat.table.public.table import table_screen
from bot.text import words
from bot.text.i18n import N_
from bot.text.user_error import UserError
from data.settings.settings import ServerSettings
from okey.table.sample import sample_hand
from okey.table.server_rules import Place

REST_SECONDS = 60
"""Between two checks in one server, since all servers share the bot's limits."""
_PRESETS = ("colours", "101_rising")


class Checks:
    """A service. `try_page` says whether the graphical table's address works, and is None if there is no page."""

    def __init__(self, samples: Sequence[Samples], try_page: Callable[[], Awaitable[bool]] | None) -> None:
        self.samples, self.try_page = samples, try_page
        self.free_at: dict[int, float] = {}


async def sample_data(request: Request) -> SampleData:
    settings, now, place = ServerSettings(guests=True), request.clock.now(), Place(LONG_ID, LONG_ID)
    pools = request.hall.search_pools
    hands = [await pools.at_leisure(sample_hand, preset, place, settings, now) for preset in _PRESETS]
    return SampleData(request.public_t, SamplePlayers(request.store), settings, hands, now)


async def _page(request: Request, finding: Finding) -> None:
    if (try_page := request.service(Checks).try_page) is None:
        finding.advise(request.t("The host has not turned it on."), is_optional=True)
    elif not await try_page():
        # The cause names the host's own addresses, which are not for every server's admin.
        finding.advise(
            request.t("Its address does not work. The host finds the cause in the log, or with `okey doctor`.")
        )


async def _run(request: Request) -> None:
    t, guild, findings = request.t, request.interaction.guild, list[Finding]()
    if guild is None or guild.me is None or guild.unavailable:
        raise UserError(N_("I am not a member of this server. Ask the host for my invite link."))
    if not await request.private(report_screen(t, findings, is_done=False)):
        return
    data = await sample_data(request)
    table = harmless(table_screen(data.scene(data.hand.turn.public, request.can_attach)))
    trials = Trials(request, guild, table)
    parts: dict[str, Callable[[Finding], Awaitable[None]]] = {
        N_("Messages here"): trials.channel,
        N_("Pictures and files"): trials.files,
        N_("Tile emoji"): trials.emoji,
        N_("Threads"): trials.thread,
        N_("Private threads"): trials.private_thread,
        N_("Direct messages"): trials.direct_message,
        N_("The winners' role"): trials.role,
        N_("Events"): trials.event,
        N_("Members, channels and commands"): trials.look_ups,
        N_("Graphical table"): partial(_page, request),
    }
    for part, trial in parts.items():
        findings.append(Finding(part))
        await trial(findings[-1])
    screens = Finding(N_("Every screen in every language"))
    async with screens.step("the report so far"):
        await edit_by_token(request.interaction, report_screen(t, findings, is_done=False))
    await show_samples(request, screens, request.service(Checks).samples, data)
    async with screens.step("deleting the report so far"):
        await request.interaction.delete_original_response()
    findings.append(screens)
    await _report(request, findings)
    if any(finding.refusals for finding in findings):
        await _hand_over_refusals(request, findings)


async def _report(request: Request, findings: list[Finding]) -> None:
    """Plain text may get through where a layout does not."""
    async with findings[-1].step("the report"):
        report = report_screen(request.t, findings, is_done=True)
        await request.interaction.followup.send(**report.to_send(), ephemeral=True)
        return
    await request.private(report_screen(request.t, findings, is_done=True).text)


async def _hand_over_refusals(request: Request, findings: list[Finding]) -> None:
    """As text, if files are among what is refused."""
    if request.can_attach:
        async with findings[-1].step("the file of refusals"):
            file = refusals_screen(request.t, findings, as_file=True)
            await request.interaction.followup.send(**file.to_send(), ephemeral=True)
            return
    await request.private(refusals_screen(request.t, findings, as_file=False))


async def check(request: Request) -> None:
    check_admin(request)
    free_at, clock = request.service(Checks).free_at, request.clock
    if clock.steady() < free_at.get(request.server, 0):
        raise UserError(N_("A check is running here, or has just ended. Try again in a minute."))
    free_at[request.server] = float("inf")
    try:
        await _run(request)
    finally:
        free_at[request.server] = clock.steady() + REST_SECONDS


@control("check-form")
async def _try_form(request: Request) -> None:
    t = request.t
    if request.values:
        await request.private(f"✅ **{t('Try a form')}**: {t('fine')} ({words.escape(request.values[0])})")
    else:
        await request.ask(form(t("Try a form"), control_id("check-form"), t("Any word"), "okey", 20))
