"""What spans every app: backup, erasure, health and metrics."""
