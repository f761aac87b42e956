"""Ratings, periods and season tables. Pure."""
