"""Words: the catalogues, the names of tiles and people, and reading what people type."""
