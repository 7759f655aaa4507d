"""The daily rack: classic Okey alone, with the same tiles on the same turn for everyone."""
