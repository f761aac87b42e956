"""Folding text, and judging whether two answers are the same. Pure."""
