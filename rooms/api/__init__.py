"""The routes of rooms."""
