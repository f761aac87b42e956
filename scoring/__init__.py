"""Projections of the feed: results, standings, ratings, leaderboards and card statistics."""
