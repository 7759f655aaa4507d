"""`/learn` on the page."""
