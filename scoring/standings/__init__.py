"""Tournament standings and season tables: their projection, and reading it."""
