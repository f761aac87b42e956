"""Leagues: their members, seasons, moderation and privacy."""
