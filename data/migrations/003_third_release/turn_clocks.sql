CREATE TABLE turn_clocks (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since REAL NOT NULL,
    seconds REAL NOT NULL
);
