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
