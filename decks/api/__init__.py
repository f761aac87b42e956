"""Players may see which decks there are. Everything else, cards above all, needs a curator."""
