"""Score pads, and all that people can ask of them."""
