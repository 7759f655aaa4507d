"""Who may read the club's pages."""
