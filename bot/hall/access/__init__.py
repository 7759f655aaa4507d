"""Who may be where."""
