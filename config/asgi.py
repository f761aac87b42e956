from django.core.wsgi import get_wsgi_application

django = get_wsgi_application()

from common.http.gateway import Gateway  # noqa: E402  needs the apps to be loaded

application = Gateway(django, is_play=lambda path: path.startswith("/api/v1/games"))
