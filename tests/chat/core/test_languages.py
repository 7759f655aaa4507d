import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.text.i18n import LANGUAGES
from scripts.catalogues import LOCALES, template
from tests.harness.deals import WINNER
from tests.harness.world import controls, labels

OTHERS = [code for code in LANGUAGES if code != "en"]


@cache
def messages():
    return list(template())[1:]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def marks(text):
    """What a translation must keep: placeholders, code, bold and headings."""
    fields = {field for _, field, _, _ in Formatter().parse(text) if field is not None}
    return fields, sorted(re.findall("`[^`]+`", text)), text.count("**"), re.match("(### |- )?", text)[0]


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_is_translated_with_its_placeholders(language):
    with (LOCALES / f"{language}.po").open("rb") as file:
        catalog = read_po(file)
    assert {message.id for message in list(catalog)[1:]} == {message.id for message in messages()}
    assert len(messages()) > 400
    for message in messages():
        translated = forms(catalog.get(message.id).string)
        assert len(translated) == (catalog.num_plurals if message.pluralizable else 1)
        # French has a form for millions, between those for one and for any other number.
        assert len(set(translated[1:])) <= 1, message.id
        for text in translated:
            assert text and marks(text) == marks(forms(message.id)[-1]), message.id


async def test_command_descriptions_are_translated_and_fit(world):
    (sync,) = [request.json for request in world.env.http_requests if request.method == "PUT"]
    nodes = list(sync)
    for node in nodes:
        nodes += node.get("options", ())
        assert set(node["description_localizations"]) == set(OTHERS) and not node.get("name_localizations")
        assert all(len(text) <= 100 for text in (node["description"], *node["description_localizations"].values()))


async def test_private_messages_follow_the_player_and_public_ones_the_server(world):
    world.rig(f"{WINNER} B13")
    world.locales |= {world.ayse.id: "tr", world.bora.id: "fr"}
    await world.slash(world.admin, "okey-admin language", language="de")
    await world.slash(world.bora, "okey language", language="ja")
    await world.restart()
    await world.start()
    assert "Gösterge 🟡8" in world.rack(world.ayse).content and "Bitir" in labels(world.rack(world.ayse))
    assert "表示牌" in world.rack(world.bora).content and "Indicator" in world.rack(world.cem).content
    assert "Mein Brett" in str(controls(world.board()))


@pytest.mark.parametrize("language", OTHERS)
async def test_a_hand_of_each_game_is_played_in_each_language(world, language):
    world.locales = {person.id: language for person in (*world.people, world.admin)}
    await world.slash(world.admin, "okey-admin language", language=language)
    for preset in ("quick", "101_quick"):
        await world.start(2, preset, level="easy")
        await world.play_match()
        for command in (
            "okey review",
            "okey help",
            "okey rules",
            "league standings",
            "league profile",
            "league history",
        ):
            await world.slash(world.ayse, command)
    panel = await world.slash(world.admin, "okey-admin show")
    await world.pick(world.admin, panel, "option", "turn_seconds")
    await world.click(world.admin, panel, id="set:turn_seconds")

    sent = [request.json for request in world.env.http_requests if request.method != "PUT"]
    everything = str(sent)
    english = {part for m in messages() for text in forms(m.id) for part in re.split(r"\{\w+\}|`.*?`", text)}
    assert [part for part in english if len(part.split()) > 2 and len(part) > 18 and part in everything] == []
    clipped = re.findall(r"'(?:label|description|placeholder|title)': '([^']*…)'", everything)
    assert [text for text in clipped if len(text) in (45, 80, 100, 150)] == []
