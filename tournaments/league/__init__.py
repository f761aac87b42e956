"""A league's own affairs: who may see it, its people's records, moderation and its calendar."""
