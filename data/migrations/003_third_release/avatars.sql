-- The hash of a player's picture in Discord.
ALTER TABLE players ADD COLUMN avatar TEXT;
