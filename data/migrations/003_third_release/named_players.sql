-- Someone who is known only by a name, from a score pad or an import.
ALTER TABLE players ADD COLUMN is_named INTEGER NOT NULL DEFAULT 0;

-- The one edit that the ledger allows: a named player's rows pass to the member whom that name turns out to be.
DROP TRIGGER ledger_is_never_edited;
CREATE TRIGGER ledger_is_never_edited BEFORE UPDATE ON ledger
WHEN NEW.player_id = OLD.player_id OR NOT EXISTS (SELECT 1 FROM players WHERE id = OLD.player_id AND is_named)
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
