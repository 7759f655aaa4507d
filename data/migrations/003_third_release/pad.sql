CREATE TABLE pads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    lapses_at REAL, -- Null once it is closed.
    fixture TEXT UNIQUE, -- A tournament, a round and a table.
    state TEXT NOT NULL,
    message_id INTEGER,
    unshown INTEGER -- Its revision, while its message is behind.
);
CREATE INDEX pads_by_server ON pads (server_id, lapses_at);
CREATE INDEX open_pads ON pads (lapses_at) WHERE lapses_at IS NOT NULL;

CREATE TABLE pad_seats (
    pad_id INTEGER NOT NULL REFERENCES pads ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    won INTEGER, -- 1 or 0, once the pad is kept as a match.
    table_id INTEGER, -- That match.
    PRIMARY KEY (pad_id, player_id)
);
CREATE INDEX pad_seats_by_player ON pad_seats (player_id);
