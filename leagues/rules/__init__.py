"""What a league's log holds, and who is who. Pure."""
