"""What a league's games learn from its earlier ones."""
