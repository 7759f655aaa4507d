-- The secret gets a column of its own, so that whatever reads a table's state cannot come by it.
ALTER TABLE tables ADD COLUMN secret TEXT NOT NULL DEFAULT '';
UPDATE tables SET secret = coalesce(json_extract(state, '$.secret'), ''), state = json_remove(state, '$.secret')
WHERE json_valid(state);

-- A table that was set aside is tried again at every start, so it stays live.
UPDATE tables SET live = 1 WHERE stage = 'set_aside';

-- A closed season's podium waits for the matches that began in it, and goes to the channel where it was closed.
ALTER TABLE seasons ADD COLUMN podium_is_owed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seasons ADD COLUMN podium_channel INTEGER;
CREATE INDEX podiums_owed ON seasons (server_id) WHERE podium_is_owed;

-- Links to the graphical table, and the sessions that they are exchanged for. Only a token's hash is kept.
CREATE TABLE passes (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'standing link', 'session')),
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    parent_id INTEGER,
    locale TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    may_sit INTEGER NOT NULL,
    made_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX passes_by_player ON passes (player_id);

-- How a player has arranged their rack in a table's present hand.
CREATE TABLE arrangements (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    slots TEXT NOT NULL,
    PRIMARY KEY (table_id, player_id)
) WITHOUT ROWID;

-- It names the account and not the player, so that it outlasts forget-me.
CREATE TABLE bans (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    until REAL,
    reason TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
) WITHOUT ROWID;

-- In how many hands points have moved between two people, on the latest day that any did. The lower id is first.
CREATE TABLE pair_days (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rival_id INTEGER NOT NULL,
    ends_at REAL NOT NULL,
    hands INTEGER NOT NULL,
    PRIMARY KEY (player_id, rival_id)
) WITHOUT ROWID;

-- A row for every time that a feat was done, so that voiding the first leaves the later ones.
CREATE TABLE feats (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    feat TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    first_hand INTEGER NOT NULL, -- It rests on the hands from this one to `hand`.
    hand INTEGER NOT NULL,
    is_new INTEGER NOT NULL, -- The player did not have it yet, so the hand's result announces it.
    PRIMARY KEY (player_id, feat, table_id, hand)
) WITHOUT ROWID;
CREATE INDEX feats_by_table ON feats (table_id, hand);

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
CREATE INDEX boards_behind ON boards (server_id) WHERE changes > 0;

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

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    secret TEXT NOT NULL,
    shown TEXT NOT NULL DEFAULT '{}',
    live INTEGER NOT NULL DEFAULT 1 -- Until its end has been announced.
);
CREATE INDEX tournaments_by_server ON tournaments (server_id, id);
CREATE INDEX live_tournaments ON tournaments (id) WHERE live;

CREATE TABLE tournament_wins (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    tournament_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, tournament_id)
) WITHOUT ROWID;

-- Duplicate deals that are not yet over at every table. Nothing of them is read out, even where they are finished.
CREATE TABLE sealed_hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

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

-- A link for a guest, and once it is used, their session. Only a token's hash is kept, and only while it is good.
CREATE TABLE guest_links (
    hash TEXT PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    table_id INTEGER NOT NULL,
    player_id INTEGER,
    session_hash TEXT UNIQUE
) WITHOUT ROWID;
