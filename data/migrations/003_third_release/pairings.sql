-- A round's tables are its pairings. In a title the quotes would be escaped, so only the key matches.
UPDATE tournaments SET state = replace(state, '"meetings":', '"pairings":');
