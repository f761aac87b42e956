"""Settings, URLs, the ASGI and Celery apps and the wordnight command: wiring only."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
