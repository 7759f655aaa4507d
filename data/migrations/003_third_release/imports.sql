CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    stage TEXT NOT NULL CHECK (stage IN ('offered', 'importing', 'imported', 'undoing', 'undone')),
    sheet TEXT NOT NULL -- What was read, with its names. It is emptied once it has been imported.
);
CREATE INDEX imports_by_server ON imports (server_id);

-- A row for each match or total that stands imported. Its hash is what makes it count only once.
CREATE TABLE imported_results (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    hash TEXT NOT NULL,
    import_id INTEGER NOT NULL REFERENCES imports ON DELETE CASCADE,
    table_id INTEGER,
    ledger_id INTEGER,
    PRIMARY KEY (server_id, hash)
);
CREATE INDEX imported_results_by_import ON imported_results (import_id);
