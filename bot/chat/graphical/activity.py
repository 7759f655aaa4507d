"""Opening the graphical table inside Discord."""

import discord

from bot.chat.core.allowed_channels import check_channel
from bot.chat.core.controls import control
from bot.chat.core.moderators import check_asker_not_banned
from bot.chat.core.request import Request
from bot.chat.graphical import link as web_link
from bot.hall.destination import destination
from bot.hall.tournament.tournaments import Tournaments


@control("activity")
async def launch(request: Request) -> None:
    """Whoever cannot have the Activity gets the link. A refusal comes here, before anyone is asked for consent."""
    t, interaction = request.t, request.interaction
    check_asker_not_banned(request)
    if request.hall.at(request.channel) is None:
        await check_channel(request)
    destination(request.hall, request.service(Tournaments), request.place, request.asker)
    expect = interaction.client.expect_activity
    if expect and not interaction.permissions.use_embedded_activities:
        why = t("You lack the Use Activities permission here, so this opens in your browser.")
    elif expect and not isinstance(interaction.channel, discord.Thread) and await request.launch(expect):
        return
    else:
        why = t("The table could not open inside Discord here, so this opens in your browser.")
    await web_link.link(request, why=why)
