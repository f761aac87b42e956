"""The routes of leagues and tournaments."""
