"""What players see. A screen is a pure function of a scene, and of one seat's view if it is private."""
