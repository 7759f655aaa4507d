"""Storage: one SQLite file, with one small class for each subject."""
