CREATE TABLE daily_secrets (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    secret TEXT NOT NULL
);

-- The tiles and the coach's moves are kept, so that a later version's coach changes no day.
CREATE TABLE daily_racks (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    ends_at REAL NOT NULL,
    tiles TEXT NOT NULL,
    coach TEXT NOT NULL,
    locale TEXT NOT NULL,
    last_ranked_player INTEGER,
    is_told INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day)
) WITHOUT ROWID;
CREATE INDEX daily_racks_untold ON daily_racks (ends_at) WHERE NOT is_told;

CREATE TABLE daily_attempts (
    server_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    is_ranked INTEGER NOT NULL,
    moves TEXT NOT NULL DEFAULT '',
    slots TEXT,
    ended_at REAL,
    won_in INTEGER,
    marks TEXT NOT NULL DEFAULT '',
    is_shared INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day, player_id),
    FOREIGN KEY (server_id, day) REFERENCES daily_racks ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX daily_attempts_by_player ON daily_attempts (player_id);

-- Someone who is forgotten comes back as a new player, and nothing may say which. So on a day that they had
-- played, no new player is ranked.
CREATE TRIGGER daily_forgets AFTER UPDATE OF user_id ON players WHEN new.user_id IS NULL BEGIN
    UPDATE daily_racks SET last_ranked_player = (SELECT max(id) FROM players WHERE server_id = new.server_id)
    WHERE server_id = new.server_id AND last_ranked_player IS NULL AND NOT is_told
        AND day IN (SELECT day FROM daily_attempts WHERE player_id = new.id AND moves != '');
    DELETE FROM daily_attempts WHERE player_id = new.id;
END;
