"""The rules of a room. Pure: no Django, no clock, no global randomness."""
