"""A connection to PostgreSQL that ends at any moment of a call."""

import asyncio

import asyncpg
import pytest

from data.engine.postgres.connection import Link, LinkLost


async def test_a_drop_just_after_a_statement_is_prepared_is_a_lost_link(postgres_url):
    class DroppedOncePrepared(asyncpg.Connection):
        async def _get_statement(self, *arguments, **options):
            statement = await super()._get_statement(*arguments, **options)
            self.terminate()
            await asyncio.sleep(0)
            return statement

    link = Link(await asyncpg.connect(postgres_url, connection_class=DroppedOncePrepared), is_bounded=True)
    with pytest.raises(LinkLost):
        await link.all("SELECT $1::int", 1)


async def test_a_mistake_on_an_open_link_is_not_taken_for_its_loss(postgres_url):
    link = Link(await asyncpg.connect(postgres_url), is_bounded=True)
    with pytest.raises(AttributeError):
        await link.call(lambda connection: connection.missing())
    await link.close()
