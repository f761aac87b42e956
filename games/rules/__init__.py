"""The rules of play. Pure: no Django, no clock, no global randomness."""
