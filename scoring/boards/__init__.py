"""Leaderboards and ratings: the projection that writes them, and the queries that read them."""
