"""Decks of cards: a draft that curators edit, and immutable versions that games are dealt from."""
