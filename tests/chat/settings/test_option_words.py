"""Values are shown in the reader's language, and read in any."""

from datetime import UTC, datetime

import pytest

from bot.text.i18n import LANGUAGES, translator
from bot.text.options import OPTIONS, preset_name
from bot.text.parsing.channels import read_channels
from bot.text.parsing.options import find_preset, read_value, values_like
from bot.text.parsing.seasons import read_season
from data.admin_log import Note
from okey.games import PRESETS
from tests.chat.settings.test_options import settings
from tests.harness.world import labels


async def suggested(world, option, typed=""):
    choices = await world.admin.autocomplete(world.channel, "okey-admin set", "value", typed, option=option)
    return [choice["name"] for choice in choices]


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_is_shown_reads_back_whoever_types_it(language):
    t, english = translator(language), translator("en")
    for option in OPTIONS.values():
        for value in values_like(t, option, ""):
            for text in (option.show(t, value), option.word(t, value), option.typed(value)):
                read = read_channels(text) if option.kind == "channels" else read_value(english, option, text)
                assert read == value, (option.key, text)
    assert [find_preset(english, preset_name(t, name)) for name in PRESETS] == list(PRESETS)
    assert [read_season(t(label), 3) for label in ("all", "all time", "All time", "This season")] == [0, 0, 0, 3]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_suggested_label_is_accepted(world, language):
    world.locales[world.admin.id] = language if language != "en" else "en-GB"
    for key, option in OPTIONS.items():
        if key == "classic.banko":  # It cannot be combined with the doublings before it.
            await world.slash(world.admin, "okey-admin preset", name="classic")
        await world.set(**{key: (await suggested(world, key))[0]})
        assert option.value(settings(world)) == values_like(translator(language), option, "")[0]


async def test_values_and_the_log_in_turkish(world):
    world.locales[world.admin.id] = "tr"
    assert "evet veya hayır" in (await world.slash(world.admin, "okey-admin set", option="pairs", value="?")).content
    assert await suggested(world, "season_length", "haft") == ["her pazartesi"]
    await world.slash(world.admin, "okey-admin preset", name="quick")
    await world.set(season_length="haftalık", match_end="last_standing", language="Almanca", turn_seconds=120)
    assert (settings(world).season_length, settings(world).language) == ("week", "de")
    log = (await world.slash(world.admin, "okey-admin log")).content
    for told in ("→ her pazartesi", "→ tek oyuncu kalınca", "→ Deutsch", "→ 2 dakika", "`Hızlı"):
        assert told in log


@pytest.mark.parametrize(
    ("typed", "season"),
    [
        ("tümü", 0),
        ("all-time", 0),
        ("0", 0),
        ("2. sezon", 2),
        ("シーズン２", 2),
        ("aktuell", 3),
        ("4", None),
        ("-1", None),
    ],
)
def test_seasons(typed, season):
    assert read_season(typed, 3) == season


async def test_standings_of_all_time_in_turkish(world):
    assert "· all time" in (await world.slash(world.ayse, "league standings", season="tümü")).content


@pytest.mark.parametrize(
    ("typed", "shown", "due"),
    [
        *((typed, "UTC+3", (4, 21, 0)) for typed in ("GMT+3", "UTC+3", "+03:00", "+0300", "Etc/GMT-3")),
        *((typed, "UTC-5", (5, 5, 0)) for typed in ("utc -5", "GMT−5", "Etc/GMT+5")),
        *((typed, "UTC+5:30", (4, 18, 30)) for typed in ("UTC+5:30", "+530", "gmt+5.5")),
        ("GMT+12", "UTC+12", (4, 12, 0)),
        ("UTC-3:30", "UTC-3:30", (5, 3, 30)),
        ("GMT+0", "UTC", (5, 0, 0)),
    ],
)
async def test_an_offset_is_hours_east(world, typed, shown, due):
    await world.set(season_length="week", time_zone=typed)
    assert f"**{shown}**" in (await world.slash(world.admin, "okey-admin show")).content
    season = await world.bot.store.seasons.current(world.guild.id)
    assert season.due_at == datetime(2026, 1, *due, tzinfo=UTC).timestamp()


async def test_offsets_that_no_place_has_are_refused_and_none_is_suggested_backwards(world):
    for typed in ("GMT-14", "UTC+15", "+3:75", "3"):
        reply = await world.slash(world.admin, "okey-admin set", option="time_zone", value=typed)
        assert "is not a value" in reply.content
    assert await suggested(world, "time_zone", "gmt+3") == ["UTC+3"]
    many = await suggested(world, "time_zone", "america")
    assert len(many) == 25 and many[-1].endswith("more: keep typing")


async def test_what_version_1_logged_is_shown_as_what_it_is(world):
    world.locales[world.admin.id] = "ja"
    rows = [("set", "`time_zone` → Etc/GMT+3"), ("set", "`classic.pairs` → false"), ("set", "`channels` → all")]
    for action, detail in (*rows, ("reset", ""), ("adjust", "+5 (classic)")):
        await world.bot.store.servers.change(world.guild.id, lambda old: old, Note(0, None, action, detail))
    log = (await world.slash(world.admin, "okey-admin log")).content
    assert "→ UTC-3" in log and "→ いいえ" in log and "→ すべて" in log and "(classic)" not in log


@pytest.mark.parametrize(("community", "join", "heading"), [(False, "tr", "de"), (True, "en", "en")])
async def test_auto_follows_the_opener_unless_the_server_can_choose(world, community, join, heading):
    world.bot.get_guild(world.guild.id).features = ["COMMUNITY"] if community else []
    world.locales |= {world.ayse.id: "tr", world.bora.id: "de"}
    await world.slash(world.ayse, "okey join")
    await world.slash(world.bora, "okey join")
    assert translator(join)("Join") in labels(world.board())
    standings = await world.slash(world.bora, "league standings", season="all")
    assert translator(heading)("all time") in standings.content


async def test_the_panel_names_the_preset_once(world):
    panel = await world.slash(world.admin, "okey-admin show")
    await world.pick(world.admin, panel, "use", "quick")
    assert panel.content.count("New tables play") == 1 and "New tables play **Quick" in panel.content
    assert "New tables play **Quick" in (await world.slash(world.admin, "okey-admin show")).content


async def test_one_person_for_a_league_match_is_refused_and_a_stored_one_opens_as_two(world):
    await world.set(guests=True)
    reply = await world.slash(world.admin, "okey-admin set", option="league_min_people", value="1")
    assert "2 to 4" in reply.content and settings(world).league_min_people == 2
    await world.sql("""UPDATE servers SET settings = '{"league_min_people": 1}'""")
    await world.restart()
    assert settings(world).league_min_people == 2 and not settings(world).guests
    await world.start(1)
    assert world.table.state.friendly == "people"


@pytest.mark.parametrize(("typed", "preset"), [("Hızlı", "quick"), ("kahvehane", "cafe"), ("Eşli", "partners")])
def test_a_preset_is_known_by_the_start_of_its_title(typed, preset):
    assert find_preset(translator("tr"), typed) == preset
