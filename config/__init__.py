"""Settings, URLs, the ASGI and Celery apps and the wordnight command: wiring only."""
