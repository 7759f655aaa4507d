"""`/okey-admin import` and `/okey-admin link`."""

from data.engine.sqlite.soundness import examine
from tests.chat.league.test_league import quick_match
from tests.harness.data.postgres import on_both
from tests.harness.world import labels

SHEET = """Tarih;Ayşe;Işık;Dursun
04.03.2025;20;14;8
25.03.2025;4;16;-2
"""
TOTALS = "Name,Points\nIşık,30\nDursun,-5\n"


async def offer(world, text, person=None, **options):
    content = text if isinstance(text, bytes) else text.encode("cp1254")
    return await world.slash(person or world.admin, "okey-admin import", file=("lig.csv", content), **options)


async def bring_in(world, text, **options):
    return await world.click(world.admin, await offer(world, text, **options), "Confirm")


async def link(world, name, person):
    return await world.click(
        world.admin, await world.slash(world.admin, "okey-admin link", name=name, player=person), "Confirm"
    )


async def test_nothing_changes_until_confirm_and_the_same_file_counts_once_and_is_undone_whole(world):
    await quick_match(world)
    before = await world.standings(season="all")
    ratings = await world.sql("SELECT * FROM careers ORDER BY player_id")
    preview = await offer(world, SHEET)
    assert "2 matches" in preview.content and "March 4, 2025: Ayşe 20 · Işık 14 · Dursun 8" in preview.content
    assert f"Ayşe = <@{world.ayse.id}>" in preview.content and "name only:** Işık, Dursun" in preview.content
    assert await world.standings(season="all") == before

    await world.restart()
    await world.click(world.admin, preview, "Confirm")
    after = {"Ayşe": 6 + (6 + 12) + (-12 + 6), "Işık": 30, "Dursun": -42, "Bora": -2, "Cem": -2, "Deniz": -2}
    assert await world.standings(season="all") == after and await world.standings() == before
    assert "real tiles" in (await world.slash(world.ayse, "league history")).content

    again = await offer(world, SHEET.replace(";", ",").replace("Işık", "IŞIK").encode())
    assert "imported already" in again.content and await world.standings(season="all") == after
    await world.click(world.admin, again, "Undo import")
    assert await world.standings(season="all") == before
    assert (await world.sql("SELECT * FROM careers ORDER BY player_id"))[:4] == ratings
    assert "real tiles" not in (await world.slash(world.ayse, "league history")).content
    if path := getattr(world.bot.store.database, "path", None):
        assert examine(path) == {"closed": 1}  # `okey doctor` must not report them as set aside.

    await bring_in(world, SHEET)
    longer = await offer(world, SHEET + "01.04.2025;1;2;3")
    assert "1 match." in longer.content and "2 results were imported before" in longer.content


async def test_an_export_imported_into_an_empty_server_gives_the_same_standings(world):
    world.ayse, *_ = world.people = [world.member(name) for name in ("=1+1", 'Şükrü; "Ğ", ı', "さくら", "-2")]
    await quick_match(world)
    await bring_in(world, TOTALS, game="101")

    async def exported(admin, channel, separator):
        (file,) = (await world.slash(admin, "league export", channel, separator=separator)).attachments
        return world.env.backend.cdn.get(file.url)

    def without_ratings(content):
        return [(line.rsplit(b",", 2)[0], line.rsplit(b",", 1)[1]) for line in content.splitlines()]

    for separator in ("comma", "semicolon"):
        guild = world.env.create_guild()
        channel, admin = guild.create_text_channel("okey"), world.member("Yönetici", admin=True, guild=guild)
        await world.env.settle()
        file = ("league.csv", await exported(world.admin, world.channel, separator))
        await world.click(admin, await world.slash(admin, "okey-admin import", channel, file=file), "Confirm")
        here, there = await exported(world.admin, world.channel, "comma"), await exported(admin, channel, "comma")
        assert without_ratings(there) == without_ratings(here) and len(there.splitlines()) == 7


async def test_low_scores_win_in_101_unless_the_sheet_is_turned_round(world):
    sheet = "Maç;Ali;Veli\n1;-101;202\n"
    preview = await offer(world, sheet, game="101")
    assert "Low points are best" in preview.content
    turned = await world.click(world.admin, preview, "Turn high")
    assert "High points are best" in turned.content
    await world.click(world.admin, turned, "Confirm")
    assert list(await world.standings(game="101")) == ["Veli", "Ali"]


async def test_a_name_is_joined_to_a_member_with_its_results_and_forgotten_with_them(world):
    await quick_match(world)
    await bring_in(world, SHEET)
    assert "not one person" in (await link(world, "ışık", world.ayse)).content
    assert "has those results now" in (await link(world, "IŞIK", world.bora)).content
    await world.restart()
    assert await world.standings(season="all") == {"Ayşe": 18, "Bora": 28, "Dursun": -42, "Cem": -2, "Deniz": -2}
    assert "Işık" not in (await world.slash(world.bora, "league history")).content
    assert (
        "Nobody is known" in (await world.slash(world.admin, "okey-admin link", name="Işık", player=world.cem)).content
    )

    waiting = await offer(world, "Name;Points\nBora;5")
    await world.click(world.bora, await world.slash(world.bora, "okey forget-me"), "Yes")
    assert "no longer waiting" in (await world.click(world.admin, waiting, "Add on top")).content
    assert "Bora" not in repr(await world.sql("SELECT * FROM imports"))
    await world.click(world.admin, await offer(world, SHEET), "Undo import")
    assert await world.standings(season="all") == {"Ayşe": 6, "Cem": -2, "Deniz": -2}


async def test_totals_count_for_the_first_season_of_a_new_league_and_are_logged(world):
    preview = await offer(world, TOTALS)
    (id,) = await world.sql("SELECT id FROM imports")
    assert "Confirm" in labels(preview)
    done = await world.click(world.admin, preview, "Confirm")
    assert await world.standings() == {"Işık": 30, "Dursun": -5}
    assert labels(done) == [f"Undo import {id[0]}"]
    assert "made import" in (await world.slash(world.admin, "okey-admin log")).content


async def test_another_seasons_totals_are_added_whole_though_one_is_equal(world):
    await bring_in(world, TOTALS)
    assert "imported already" in (await offer(world, "Name;Points\nDursun;-5\nIŞIK;30")).content
    preview = await offer(world, TOTALS.replace("30", "40"))
    assert "2 totals" in preview.content and "Işık 30 → 70 · Dursun -5 → -10" in preview.content
    assert "Confirm" not in labels(preview)
    await world.click(world.admin, preview, "Add on top")
    assert await world.standings(season="all") == {"Işık": 70, "Dursun": -10}


@on_both
async def test_a_newer_sheet_of_totals_takes_the_place_of_the_older_though_its_names_were_linked(world):
    await bring_in(world, "Name,Points\nIşık,30")
    await link(world, "Işık", world.bora)
    preview = await offer(world, "Name,Points\nIşık,40")
    assert "Totals were imported before" in preview.content and "Confirm" not in labels(preview)
    preview = await world.click(world.admin, preview, "Undo import")
    assert "⚠️" not in preview.content
    await world.click(world.admin, preview, "Confirm")
    for season in ({}, {"season": "all"}):
        assert await world.standings(**season) == {"Işık": 40}


async def test_a_leagues_own_export_has_no_confirm_even_after_further_play(world):
    await quick_match(world)
    (file,) = (await world.slash(world.admin, "league export")).attachments
    await quick_match(world)
    preview = await offer(world, world.env.backend.cdn.get(file.url))
    assert "Ayşe 12 → 18" in preview.content and "would count them twice" in preview.content
    assert "Confirm" not in labels(preview)
