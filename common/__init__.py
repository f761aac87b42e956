"""HTTP conventions and spreadsheets."""
