"""Storing a row in place of any that has its key."""

from functools import cache


@cache
def upsert(table: str, key: str, others: str) -> str:
    """The statement, for either database. It takes the values of the key's columns, and then the others'."""
    columns = f"{key}, {others}"
    marks = ", ".join("?" for _ in columns.split(", "))
    changes = ", ".join(f"{column} = excluded.{column}" for column in others.split(", "))
    return f"INSERT INTO {table} ({columns}) VALUES ({marks}) ON CONFLICT ({key}) DO UPDATE SET {changes}"
