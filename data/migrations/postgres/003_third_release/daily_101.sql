CREATE TABLE daily_problems (
    server_id bigint NOT NULL,
    day text COLLATE "C" NOT NULL,
    goal text NOT NULL,
    tiles text NOT NULL,
    best text NOT NULL,
    is_told boolean NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day),
    FOREIGN KEY (server_id, day) REFERENCES daily_racks ON DELETE CASCADE
);

CREATE TABLE daily_answers (
    server_id bigint NOT NULL,
    day text COLLATE "C" NOT NULL,
    player_id bigint NOT NULL,
    is_ranked boolean NOT NULL,
    slots text,
    ended_at double precision,
    melds text NOT NULL DEFAULT '',
    short_by bigint,
    is_shared boolean NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day, player_id),
    FOREIGN KEY (server_id, day) REFERENCES daily_problems ON DELETE CASCADE
);
CREATE INDEX daily_answers_by_player ON daily_answers (player_id);
