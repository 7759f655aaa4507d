-- The role that the bot has made for a server's winners.
CREATE TABLE own_roles (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    role_id INTEGER NOT NULL
);
