ALTER TABLE players ADD COLUMN is_named boolean NOT NULL DEFAULT FALSE;

CREATE OR REPLACE FUNCTION refuse_to_change_the_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND NOT EXISTS (SELECT 1 FROM servers WHERE id = OLD.server_id) THEN
        RETURN OLD;
    END IF;
    IF TG_OP = 'UPDATE' AND NEW.player_id != OLD.player_id
        AND EXISTS (SELECT 1 FROM players WHERE id = OLD.player_id AND is_named) THEN
        RETURN NEW;
    END IF;
    RAISE integrity_constraint_violation USING MESSAGE = 'the ledger is append-only';
END $$;
