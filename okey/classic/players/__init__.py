"""The computer players of classic Okey. Each sees one seat's view and nothing more."""
