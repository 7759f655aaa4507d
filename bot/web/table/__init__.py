"""Tables on the page."""
