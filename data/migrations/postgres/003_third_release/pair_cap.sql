-- For a place in a match: a bit for each side that the player is not rated against, because of the day's limit.
ALTER TABLE ledger ADD COLUMN capped_sides bigint NOT NULL DEFAULT 0;
