"""A program that adds to the bot still gets the events that the bot itself does without."""

import discord


async def test_a_listener_hears_of_edits(world):
    edited = []

    async def on_raw_message_edit(event):
        edited.append(event.message_id)

    world.bot.add_listener(on_raw_message_edit)
    await world.start()
    await world.slash(world.on_turn, "discard", tile=str(world.view.rack[0]))
    assert edited[-1] == world.board().id


async def test_a_click_on_its_own_button_comes_with_the_messages_controls(world):
    seen = []

    class Greeting(discord.ui.View):
        @discord.ui.button(label="Hello", custom_id="greeting")
        async def hello(self, interaction, _):
            seen.extend(child.label for row in interaction.message.components for child in row.children)
            await interaction.response.defer()

    view = Greeting(timeout=None)
    await world.bot.get_partial_messageable(world.channel.id).send("Welcome", view=view)
    await world.ayse.click(world.channel.last_message, label="Hello")
    view.stop()
    assert seen == ["Hello"]
