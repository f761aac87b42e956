"""Leagues and their tournaments."""
