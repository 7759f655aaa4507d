"""From a token to a first game: what `okey setup` and the demo's page both do."""
