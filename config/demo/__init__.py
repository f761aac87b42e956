"""Scripted players. They use nothing but HTTP, like any other client."""
