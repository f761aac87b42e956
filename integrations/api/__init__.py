"""The routes for third parties, and for the organizers who let them in."""
