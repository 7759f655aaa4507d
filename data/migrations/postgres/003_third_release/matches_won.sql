-- Rated matches and first places. Like the other sums of standings, they leave out a match with a voided hand.
ALTER TABLE standings ADD COLUMN matches_played bigint NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN matches_won bigint NOT NULL DEFAULT 0;

UPDATE standings SET (matches_played, matches_won) = (
    SELECT count(*), count(CASE WHEN place = 1 THEN 1 END) FROM ledger
    WHERE ledger.player_id = standings.player_id AND ledger.game = standings.game AND kind = 'match'
    AND standings.season IN (0, ledger.season)
    AND NOT EXISTS (SELECT 1 FROM ledger AS voided WHERE voided.table_id = ledger.table_id AND voided.kind = 'void')
);
