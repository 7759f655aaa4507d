-- Links to the club's pages, and the sessions that they are exchanged for. Only a token's hash is kept.
CREATE TABLE club_sessions (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    made_at REAL NOT NULL
);
CREATE INDEX club_sessions_by_player ON club_sessions (player_id);

-- Links to single hands. The token is kept as it is, so that its sharer can copy the link again.
CREATE TABLE shared_hands (
    token TEXT PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand INTEGER NOT NULL,
    UNIQUE (table_id, hand, player_id)
);
CREATE INDEX shared_hands_by_player ON shared_hands (player_id);

CREATE INDEX solo_tables ON tables (channel_id) WHERE channel_id < 0;
