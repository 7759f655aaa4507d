-- The threads that the bot has made. It archives no others.
CREATE TABLE threads (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    parent_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    private INTEGER NOT NULL,
    idle_since REAL, -- NULL while it has a table.
    archived INTEGER NOT NULL
);
