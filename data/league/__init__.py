"""The league: an append-only ledger, and what follows from it."""
