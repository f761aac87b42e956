"""The public routes for boards, standings, seasons and players."""
