from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections

django = get_wsgi_application()
# The gateway does this itself, since several requests may share one transaction.
signals.request_started.disconnect(close_old_connections)
signals.request_finished.disconnect(close_old_connections)

from common.http.gateway import Gateway  # noqa: E402  needs the apps to be loaded

_PLAY = ("/api/v1/games", "/api/v1/rooms")

application = Gateway(django, is_play=lambda path: path.startswith(_PLAY))
