CREATE TABLE turn_clocks (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    since double precision NOT NULL,
    seconds double precision NOT NULL
);
