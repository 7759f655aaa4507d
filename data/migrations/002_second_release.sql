-- The secret gets a column of its own, so that whatever reads a table's state cannot come by it.
ALTER TABLE tables ADD COLUMN secret TEXT NOT NULL DEFAULT '';
UPDATE tables SET secret = coalesce(json_extract(state, '$.secret'), ''), state = json_remove(state, '$.secret')
WHERE json_valid(state);

-- A table that was set aside is tried again at every start, so it stays live.
UPDATE tables SET live = 1 WHERE stage = 'set_aside';

-- A closed season's podium waits for the matches that began in it, and goes to the channel where it was closed.
ALTER TABLE seasons ADD COLUMN podium_is_owed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN podium_channel INTEGER;
CREATE INDEX podiums_owed ON seasons (server_id) WHERE podium_is_owed;
