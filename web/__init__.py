"""Pages for players, projectors and organizers: a client of the public API."""
