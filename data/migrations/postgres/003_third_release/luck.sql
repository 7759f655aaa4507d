-- Finished hands whose luck is not worked out yet.
CREATE TABLE luck_queue (
    table_id bigint NOT NULL,
    hand bigint NOT NULL,
    ended_at double precision NOT NULL, -- For a hand from before this release: 0, or 1 if it was still withheld.
    failures bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, hand),
    FOREIGN KEY (table_id, hand) REFERENCES hands ON DELETE CASCADE
);
CREATE INDEX luck_queue_by_age ON luck_queue (ended_at, table_id, hand);

INSERT INTO luck_queue (table_id, hand, ended_at)
SELECT table_id, number, (SELECT count(*) FROM sealed_hands AS s WHERE s.table_id = h.table_id AND s.number = h.number)
FROM hands AS h WHERE summary IS NOT NULL;

-- A deal that is still withheld has no rows here, and no drills.
CREATE TABLE hand_luck (
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand bigint NOT NULL,
    scoring text NOT NULL,
    luck double precision NOT NULL,
    errors double precision NOT NULL,
    is_unaided boolean NOT NULL,
    moments text NOT NULL, -- The luckiest draw and the costliest choice.
    PRIMARY KEY (player_id, table_id, hand)
);
CREATE INDEX hand_luck_by_table ON hand_luck (table_id);

CREATE TABLE shared_luck (
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    hands bigint NOT NULL, -- How many the card covered.
    PRIMARY KEY (player_id, table_id, hands)
);
CREATE INDEX shared_luck_by_table ON shared_luck (table_id);

CREATE TABLE drills (
    player_id bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand bigint NOT NULL,
    step bigint NOT NULL,
    due_at double precision NOT NULL DEFAULT 0,
    was_missed boolean NOT NULL DEFAULT FALSE,
    spacing text, -- The card of the fsrs library, from the first try on.
    PRIMARY KEY (player_id, table_id, hand, step)
);
CREATE INDEX drills_by_table ON drills (table_id);
