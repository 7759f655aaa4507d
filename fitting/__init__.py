"""Fitting the `hard` players' weights from self-play. Nothing here is needed to play."""
