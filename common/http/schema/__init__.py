"""Teaches drf-spectacular to describe operations from their msgspec annotations."""
