"""Pictures, drawn with Pillow for a phone 360 pixels wide, at twice that size."""
