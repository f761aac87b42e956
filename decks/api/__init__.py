"""Players may see which decks there are. All else, cards above all, is for those who edit them."""
