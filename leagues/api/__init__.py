"""Leagues' endpoints."""
