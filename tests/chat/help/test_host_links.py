import pytest


@pytest.mark.parametrize(
    ("contact", "shown"),
    [
        ("**ayse_k** @everyone", r"\*\*ayse\_k\*\* \@everyone"),
        ("ask at https://example.org/a_b", "ask at <https://example.org/a_b>"),
    ],
)
async def test_help_shows_the_hosts_links_and_the_contact_as_written(make_world, monkeypatch, contact, shown):
    monkeypatch.setenv("OKEY_PRIVACY_URL", "https://example.org/okey_bot#privacy")
    monkeypatch.setenv("OKEY_TERMS_URL", "https://example.org/terms")
    monkeypatch.setenv("OKEY_CONTACT", contact)
    async with make_world() as world:
        text = (await world.slash(world.ayse, "okey help")).content
    assert text.splitlines()[-3:] == [
        "-# Privacy policy: <https://example.org/okey_bot#privacy>",
        "-# Terms of service: <https://example.org/terms>",
        f"-# Report a problem: {shown}",
    ]


async def test_help_says_nothing_of_them_when_they_are_not_set(world):
    assert (await world.slash(world.ayse, "okey help")).content.endswith("against computer players.")
