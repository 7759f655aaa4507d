-- Standings that keep themselves up to date: one message for each game of a server.
CREATE TABLE boards (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    locale TEXT NOT NULL,
    digest TEXT NOT NULL, -- Of what the message shows.
    changes INTEGER NOT NULL, -- How many things have happened since, that it may have to show.
    PRIMARY KEY (server_id, game)
) WITHOUT ROWID;
CREATE INDEX boards_behind ON boards (server_id) WHERE changes;

-- Whatever can change a board adds to the ledger, is logged, or is a new name. No crash comes between that and its mark.
CREATE TRIGGER boards_follow_the_ledger AFTER INSERT ON ledger WHEN NEW.kind != 'practice'
BEGIN UPDATE boards SET changes = changes + 1 WHERE server_id = NEW.server_id AND game = NEW.game; END;

CREATE TRIGGER boards_follow_the_log AFTER INSERT ON admin_log
BEGIN UPDATE boards SET changes = changes + 1 WHERE server_id = NEW.server_id; END;

CREATE TRIGGER boards_follow_names AFTER UPDATE OF name ON players WHEN NEW.name != OLD.name
BEGIN UPDATE boards SET changes = changes + 1 WHERE server_id = NEW.server_id; END;

-- The players in first place, as a JSON list, from the time of the season's podium.
ALTER TABLE seasons ADD COLUMN winners TEXT;

-- Who may have the winners' role from us. It names the account, to take the role from someone who has been forgotten.
CREATE TABLE grants (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    season INTEGER NOT NULL, -- The one that it was given for. 0 until Discord has answered.
    PRIMARY KEY (server_id, role_id, player_id)
) WITHOUT ROWID;

-- So that each is said once.
CREATE TABLE refused_grants (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    action TEXT NOT NULL,
    season INTEGER NOT NULL,
    PRIMARY KEY (server_id, role_id, action)
) WITHOUT ROWID;
