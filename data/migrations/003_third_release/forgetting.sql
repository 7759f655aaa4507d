-- A keyed hash of a forgotten account, for as long as a restriction on it lasts. The player is a nameless successor.
CREATE TABLE traces (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    hash_key TEXT NOT NULL,
    hash TEXT NOT NULL,
    until REAL NOT NULL -- At least. A kick or a removal keeps it longer.
);
CREATE INDEX traces_by_server ON traces (server_id);

DROP TRIGGER daily_forgets;
ALTER TABLE daily_racks DROP COLUMN last_ranked_player;
