"""Streams, events, deadlines, the feed and live delivery. Knows no game."""
