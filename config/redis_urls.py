"""One REDIS_URL for redis-py and for Celery, which spell its parts differently."""

import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import redis
from django.core.exceptions import ImproperlyConfigured

_REQUIREMENTS = {
    "required": ssl.CERT_REQUIRED,
    "optional": ssl.CERT_OPTIONAL,
    "none": ssl.CERT_NONE,
}


def checked(url: str) -> str:
    """In redis-py's spelling. A certificate and its name are verified unless the URL says not."""
    if not url:
        return ""
    try:
        redis.connection.parse_url(url)
    except ValueError as error:
        raise ImproperlyConfigured(f"REDIS_URL cannot be used: {error}.") from None
    address, _, query = url.partition("?")
    options = dict(parse_qsl(query))
    if not url.startswith("rediss:"):
        if any(name.startswith("ssl_") for name in options):
            raise ImproperlyConfigured("REDIS_URL has an ssl_ option, so it must be rediss://.")
        return url
    required = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if required not in _REQUIREMENTS:
        raise ImproperlyConfigured("In REDIS_URL, ssl_cert_reqs is required, optional or none.")
    options["ssl_cert_reqs"] = required
    options.setdefault("ssl_check_hostname", str(required != "none"))
    return f"{address}?{urlencode(options)}"


def for_celery(url: str) -> dict[str, Any]:
    if not url:
        return {"broker_url": "memory://"}
    parts, options = urlsplit(url), redis.connection.parse_url(url)
    database = options.get("db", 0)
    if parts.scheme == "unix":
        return {"broker_url": f"redis+socket://{parts.netloc}{parts.path}?virtual_host={database}"}
    settings: dict[str, Any] = {"broker_url": f"redis://{parts.netloc}/{database}"}
    if tls := {name: value for name, value in options.items() if name.startswith("ssl_")}:
        settings["broker_use_ssl"] = tls | {"ssl_cert_reqs": _REQUIREMENTS[tls["ssl_cert_reqs"]]}
    return settings
