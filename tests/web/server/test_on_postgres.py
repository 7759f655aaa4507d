"""Duplicate play on PostgreSQL, with the checks that it gets on SQLite."""

import pytest

from tests.web.tournament import test_duplicate


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
async def test_a_duplicate_tournament(web):
    await test_duplicate.test_a_deal_is_withheld_until_it_is_over_at_every_table(web, "classic")
    assert web.bot.store.database.read.dialect == "postgres"
