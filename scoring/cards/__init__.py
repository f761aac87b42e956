"""How cards play: statistics for curators, and the pairs of answers that tables had to settle."""
