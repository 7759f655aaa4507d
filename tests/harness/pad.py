"""Keeping a score pad in chat, as people would."""

from bot.hall.pad.pads import Pads


def sheet(world, index=-1):
    """A pad's message."""
    return [message for message in world.public() if message.content.startswith("### Score pad")][index]


async def stored(world, id=1):
    return await world.bot.hall.services[Pads].stored.get(world.guild.id, id)


async def totals(world, id=1):
    return (await stored(world, id)).sheet().match.points


def mentions(*people):
    return ", ".join(f"<@{person.id}>" for person in people)


async def open_pad(world, preset, players=None, **options):
    players = players or mentions(*world.people)
    return await world.slash(world.ayse, "yazboz start", preset=preset, players=players, **options)


async def submit(world, person, form=None, finish="plain", **fields):
    """`finish` is left out of a form that does not ask for it."""
    form = form or world.last
    asked = [label["component"]["custom_id"] for label in form.modal["components"]]
    return world._answer(await person.submit_modal(form, fields | ({"finish": [finish]} if "finish" in asked else {})))


async def enter(world, person, winner, message=None, **fields):
    await world.click(person, message or sheet(world), winner)
    return await submit(world, person, **fields)


async def hand_in(world, person, message=None):
    return await world.click(person, await world.click(person, message or sheet(world), "Finish"), "Finish")
