"""Real processes are killed, frozen and cut off while people play. Then their database and log are audited."""
