-- A tournament that repeats.
CREATE TABLE series (
    id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE, -- Its first night.
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    state TEXT NOT NULL
);

CREATE TABLE series_nights (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    series_id INTEGER NOT NULL REFERENCES series ON DELETE CASCADE
);
CREATE INDEX series_nights_by_series ON series_nights (series_id);
