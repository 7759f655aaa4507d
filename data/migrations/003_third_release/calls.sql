CREATE TABLE call_settings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    way TEXT NOT NULL,
    choices TEXT NOT NULL,
    refused INTEGER NOT NULL, -- 1 after Discord has refused a direct message.
    called_at TEXT NOT NULL
);
CREATE INDEX call_settings_by_server ON call_settings (server_id);

CREATE TABLE call_offers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    state TEXT NOT NULL
);

CREATE TABLE calls (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    state TEXT NOT NULL
);

-- A row stays when its message has gone, so that nothing is sent twice.
CREATE TABLE call_messages (
    table_id INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE,
    name TEXT NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE CASCADE, -- Of a direct message.
    channel_id INTEGER,
    message_id INTEGER,
    PRIMARY KEY (table_id, name)
);
CREATE INDEX call_messages_by_player ON call_messages (player_id);
