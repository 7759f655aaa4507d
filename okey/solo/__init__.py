"""Tables at which one person plays computers, in private."""
