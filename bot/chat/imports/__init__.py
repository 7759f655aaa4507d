"""`/okey-admin import`."""
