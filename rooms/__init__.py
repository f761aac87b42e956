"""Rooms: one host, and up to 2,000 players on the same card."""
