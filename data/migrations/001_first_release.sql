-- Times are seconds since 1970, UTC.

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    left_at REAL
);

-- The only place that knows who anyone is. Forgetting a person empties their row.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    preferences TEXT NOT NULL DEFAULT '{}',
    UNIQUE (server_id, user_id)
);

-- AUTOINCREMENT, because old buttons carry a table's id.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    stage TEXT NOT NULL CHECK (stage IN ('lobby', 'playing', 'closed', 'set_aside')),
    started_at REAL,
    state TEXT NOT NULL,
    shown TEXT NOT NULL DEFAULT '{}',
    live INTEGER NOT NULL DEFAULT 1 -- Until its end has been announced.
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE stage IN ('lobby', 'playing');
CREATE INDEX live_tables ON tables (id) WHERE live;
CREATE INDEX tables_by_server ON tables (server_id, id);

CREATE TABLE hands (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    deal TEXT NOT NULL, -- A record without its moves.
    summary TEXT, -- Set when the hand ends.
    PRIMARY KEY (table_id, number)
);

CREATE TABLE moves (
    table_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (table_id, hand, number),
    FOREIGN KEY (table_id, hand) REFERENCES hands ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE seasons (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    began_at REAL NOT NULL,
    due_at REAL,
    ended_at REAL,
    PRIMARY KEY (server_id, number)
);
CREATE INDEX seasons_due ON seasons (due_at) WHERE ended_at IS NULL;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('hand', 'practice', 'match', 'adjust', 'void')),
    at REAL NOT NULL,
    table_id INTEGER,
    hand INTEGER,
    side INTEGER,
    place INTEGER,
    points INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    okey_wins INTEGER NOT NULL,
    pairs_wins INTEGER NOT NULL
);
CREATE INDEX ledger_by_player ON ledger (player_id, game);
CREATE INDEX ledger_by_table ON ledger (table_id, hand);
CREATE INDEX ledger_by_kind ON ledger (server_id, game, kind);

CREATE TRIGGER ledger_is_never_edited BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

CREATE TRIGGER ledger_goes_only_with_its_server BEFORE DELETE ON ledger
WHEN EXISTS (SELECT 1 FROM servers WHERE id = OLD.server_id)
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

-- The next four tables are sums over the ledger, kept so that a query's time does not grow with it.
CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    season INTEGER NOT NULL, -- 0 is all time.
    points INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    okey_wins INTEGER NOT NULL,
    pairs_wins INTEGER NOT NULL,
    adjustments INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, season)
) WITHOUT ROWID;

CREATE TABLE careers (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    practice_hands INTEGER NOT NULL DEFAULT 0,
    practice_wins INTEGER NOT NULL DEFAULT 0,
    matches INTEGER NOT NULL DEFAULT 0,
    mu REAL,
    sigma REAL,
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;

CREATE TABLE rivalries (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    rival_id INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, rival_id)
) WITHOUT ROWID;

CREATE TABLE days (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, day)
) WITHOUT ROWID;

CREATE TABLE admin_log (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    actor_id INTEGER,
    action TEXT NOT NULL,
    detail TEXT NOT NULL,
    subject_id INTEGER,
    reason TEXT NOT NULL
);
CREATE INDEX admin_log_by_server ON admin_log (server_id, id);

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
