-- A weekly is a challenge with a week, which is its Monday's ordinal.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    week INTEGER,
    terms TEXT NOT NULL,
    secret TEXT NOT NULL,
    ends_at REAL NOT NULL,
    stage TEXT NOT NULL DEFAULT 'open' CHECK (stage IN ('open', 'closed', 'announced')),
    UNIQUE (server_id, week)
);
CREATE INDEX challenges_due ON challenges (ends_at) WHERE stage != 'announced';

CREATE TABLE challenge_entries (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mark TEXT, -- A keyed hash of the account while it is open, so that forget-me gives no second attempt.
    score REAL, -- Set when it closes.
    PRIMARY KEY (challenge_id, player_id)
);
CREATE INDEX challenge_entries_by_player ON challenge_entries (player_id);

CREATE TABLE challenge_lines (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (challenge_id, player_id, deal)
);
CREATE INDEX challenge_lines_by_table ON challenge_lines (table_id);

-- Stored, so that an upgrade of the computer players changes no result.
CREATE TABLE coach_lines (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    record TEXT NOT NULL,
    seat INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (challenge_id, deal)
);
