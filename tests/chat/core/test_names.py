"""Names and words that people supply show as something readable, and change nothing around them."""

import pytest

from bot.text import words
from data.spelling import Eraser, likeness
from tests.chat.league.test_league import quick_match


@pytest.mark.parametrize(
    ("supplied", "shown"),
    [
        ("سمير", "\u2068سمير\u2069"),
        ("דן 7", "\u2068דן 7\u2069"),
        ("a\u202eb\u2069c", "abc"),
        ("\u3164\u2800\u200d", ""),
        ("Z" + "\u0336" * 30, "Z" + "\u0336" * 3),
        ("👨\u200d👩\u200d👧 İğ", "👨\u200d👩\u200d👧 İğ"),
        ("discord.gg/abc", r"discord.gg\/abc"),
        ("https://a.example", r"https\://a.example"),
        ("12. Ali", r"12\. Ali"),
        ("+ Ali", r"\+ Ali"),
    ],
)
def test_supplied_text(supplied, shown):
    assert words.escape(supplied) == shown


async def test_names_in_the_standings_are_readable_fenced_in_and_all_different(world):
    world.ayse, *_ = world.people = [world.member(name) for name in ("سمير", "Ali", "ALİ", "\u3164")]
    await quick_match(world)
    world.people[1:] = [world.member(name) for name in ("Ali (2)", "🤖Pamuk")]
    await quick_match(world)
    await world.restart()
    assert set(await world.standings()) == {"\u2068سمير\u2069", "Ali", "ALİ (2)", "Player 4", "Ali (2) (3)", "Pamuk"}
    assert world.people[1].mention in (await world.slash(world.people[1], "league profile")).content


def test_the_four_turkish_letters_i_are_alike():
    assert set(map(likeness, ("Işık", "IŞIK", "ışık", "İŞİK", "işik", "I\u0307şik"))) == {"işik"}


async def test_a_new_nickname_is_picked_up_by_anything_that_its_owner_does_and_by_a_look_at_them(world):
    await quick_match(world)
    for person, nick in ((world.ayse, "Sultan"), (world.bora, "Paşa")):
        world.env.backend.edit_member(world.guild.id, person.id, {"nick": nick})
    assert "### Sultan" in (await world.slash(world.ayse, "league profile")).content
    assert "### Paşa" in (await world.slash(world.ayse, "league profile", player=world.bora)).content
    assert set(await world.standings()) == {"Sultan", "Paşa", "Cem", "Deniz"}


@pytest.mark.parametrize(
    "word", ["discord.gg/abc", "http://x", "ｂａｄ．ｃｏｍ", "bad.\u200bcom", "@everyone", "<@1>", "\u3164", "\u202e"]
)
async def test_a_cut_is_no_link_no_mention_and_not_invisible(world, word):
    await world.slash(world.ayse, "okey join")
    assert "cannot be a link" in (await world.slash(world.ayse, "okey cut", word=word)).content
    assert "cut:" not in world.board().content


@pytest.mark.parametrize(
    ("name", "reason", "left"),
    [
        ("Gül", "Gülşen won the cup", None),
        ("Gül", "gül geç kaldı", "… geç kaldı"),
        ("Gül", "Gül'ün hatası, Gul dedi", "…'ün hatası, … dedi"),
        ("Can", "Can you check? Cancel it", "… you check? Cancel it"),
        ("can", "Can said we can", "… said we …"),
        ("Can", "Ali Can won", None),
        ("Ayşe", "Ayse and Ays\u0327e", "… and …"),
        ("Ayşe", "AYŞE, AYSE, Ayşeさん", "…, …, …さん"),
        ("Mehmet Ali", "MEHMET ALİ or mehmet ali", "… or …"),
        ("Ayse", "Ayşe said so", "… said so"),
        ("okey_kral7", "okey_kral7 lied", "… lied"),
        ("さくら", "さくら の件、さくらんぼ", "… の件、さくらんぼ"),
        ("さくら", "さくらさんの件", "…さんの件"),
        ("민수", "민수가 늦음, 마술", "…가 늦음, 마술"),
        ("Ali", "ALİ, ALI, aLi and alive", "…, …, … and alive"),
        ("Işık", "IŞIK, ışık, isik", "…, …, …"),
        ("🌸 Ayşe 🌸", "@ayşe, _Ayşe_, Ay\u200bşe, Ayshe", "@…, _…_, …, …"),
        ("𝓐𝔂𝓼𝓮", "Ayşe and ＡＹＳＥ", "… and …"),
        ("Ayşe", "Ayşenin hatası, Ayşes Fehler, Ayşegül", "… hatası, … Fehler, Ayşegül"),
        ("Jürgen Groß", "juergen  gross, JurgenGross", "…, …"),
        ("[OK] Mehmet Yılmaz", "Mehmet was late, ok", "… was late, ok"),
        ("Bora Kaya", "Bora won, Bora Kaya lost", "Bora won, … lost"),
        ("Ana", "an a", None),
        ("🦊", "🦊 cheated", "… cheated"),
        ("5", "5 points", None),
        ("Bora", "Bora did", None),
        ("X", "ask <@123456> (123456), not 1234567", "ask … (…), not 1234567"),
    ],
)
def test_forgetting_takes_a_name_from_a_reason_and_damages_nothing_else(name, reason, left):
    assert Eraser([name], 123456, others=["Ali Can", "Bora"])(reason) == (left or reason)


async def test_forgetting_through_the_command(world):
    gul = world.member("Gül")
    for player, reason in ((gul, "late"), (world.bora, "Gülşen won the cup"), (world.cem, "Gul said so")):
        await world.slash(world.admin, "okey-admin adjust", player=player, points=1, reason=reason)
    question = await world.slash(gul, "okey forget-me")
    assert "What stays" in question.content
    await world.click(gul, question, "Yes")
    reasons = await world.sql("SELECT reason FROM admin_log ORDER BY id")
    assert reasons == [("",), ("Gülşen won the cup",), ("… said so",), ("",)]
