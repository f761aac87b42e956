"""Cards, their published versions, import and export."""
