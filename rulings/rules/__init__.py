"""Pure: no Django, clock or chance."""
