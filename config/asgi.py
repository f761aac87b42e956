from django import setup
from django.core import signals
from django.core.cache import close_caches
from django.core.handlers.base import reset_urlconf
from django.db import close_old_connections, reset_queries

setup(set_prefix=False)

from common.http.bodies import Message, Receive  # noqa: E402  needs the apps to be loaded
from common.http.delivery import Send  # noqa: E402
from common.http.gateway import Gateway  # noqa: E402
from common.http.routing import Handler  # noqa: E402
from config import background  # noqa: E402

# The gateway closes connections itself, since several requests may share one transaction. We keep
# no query log, use none of Django's caches, and have one set of URLs.
for chore in (close_old_connections, reset_queries, close_caches, reset_urlconf):
    signals.request_started.disconnect(chore)
    signals.request_finished.disconnect(chore)

_PLAY = ("/api/v1/games", "/api/v1/rooms")

django = Handler()
_gateway = Gateway(django, is_play=lambda path: path.startswith(_PLAY))


async def application(scope: Message, receive: Receive, send: Send) -> None:
    background.start()
    await _gateway(scope, receive, send)
