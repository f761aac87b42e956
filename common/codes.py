"""Codes that people read aloud, or across a room, and type."""

import secrets

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L, which people misread


def random_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def as_stored(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()
