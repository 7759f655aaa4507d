-- A keyed hash of a forgotten account, for as long as a restriction on it lasts. The player is a nameless successor.
CREATE TABLE traces (
    player_id bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    hash_key text NOT NULL,
    hash text NOT NULL,
    until double precision NOT NULL -- At least. A kick or a removal keeps it longer.
);
CREATE INDEX traces_by_server ON traces (server_id);

DROP TRIGGER daily_forgets ON players;
DROP FUNCTION forget_daily_attempts;
ALTER TABLE daily_racks DROP COLUMN last_ranked_player;
