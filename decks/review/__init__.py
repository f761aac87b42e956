"""The review of a draft: which cards may play badly, and why. It warns, and never blocks."""
