"""Following play. An app defines a `Stream`, and `routes` makes its endpoints."""
