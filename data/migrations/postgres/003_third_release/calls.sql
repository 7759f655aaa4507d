CREATE TABLE call_settings (
    player_id bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    way text NOT NULL,
    choices text NOT NULL,
    refused bigint NOT NULL, -- 1 after Discord has refused a direct message.
    called_at text NOT NULL
);
CREATE INDEX call_settings_by_server ON call_settings (server_id);

CREATE TABLE call_offers (
    player_id bigint PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    state text NOT NULL
);

CREATE TABLE calls (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    state text NOT NULL
);

-- A row stays when its message has gone, so that nothing is sent twice.
CREATE TABLE call_messages (
    table_id bigint NOT NULL REFERENCES calls ON DELETE CASCADE,
    name text NOT NULL,
    player_id bigint REFERENCES players ON DELETE CASCADE, -- Of a direct message.
    channel_id bigint,
    message_id bigint,
    PRIMARY KEY (table_id, name)
);
CREATE INDEX call_messages_by_player ON call_messages (player_id);
