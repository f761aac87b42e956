"""The rules of a tournament. Pure."""
