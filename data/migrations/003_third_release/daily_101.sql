-- A day's number and end are its daily rack's. The answer is kept, so that a later version's solver changes no day.
CREATE TABLE daily_problems (
    server_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    goal TEXT NOT NULL,
    tiles TEXT NOT NULL,
    best TEXT NOT NULL,
    is_told INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day),
    FOREIGN KEY (server_id, day) REFERENCES daily_racks ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE daily_answers (
    server_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    is_ranked INTEGER NOT NULL,
    slots TEXT,
    ended_at REAL,
    melds TEXT NOT NULL DEFAULT '',
    short_by INTEGER,
    is_shared INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day, player_id),
    FOREIGN KEY (server_id, day) REFERENCES daily_problems ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX daily_answers_by_player ON daily_answers (player_id);
