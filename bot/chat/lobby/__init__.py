"""Opening, joining and leaving tables."""
