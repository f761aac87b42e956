"""Reading the environment into the values that need more than one line."""

import os
import secrets
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

from eventlog import private_files

# Without fullfsync, macOS leaves a commit in the drive's cache.
_PRAGMAS = "journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"


def text(name: str, default: str = "") -> str:
    """An empty variable counts as unset, which is how Compose passes one that is."""
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}.")
    return int(value)


def choice(name: str, default: str, *others: str) -> str:
    value, allowed = text(name, default).lower(), (default, *others)
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(allowed)}, not {value!r}.")
    return value


def items(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def data_dir() -> Path:
    default = platformdirs.user_data_dir("wordnight", appauthor=False)
    return Path(text("WORDNIGHT_DATA_DIR", default)).expanduser().resolve()


@cache
def secret_key() -> str:
    if given := text("WORDNIGHT_SECRET_KEY"):
        return given
    path = data_dir() / "secret_key"
    if not path.exists():
        draft = private_files.create(path.with_suffix(f".{os.getpid()}"))
        draft.write_text(secrets.token_urlsafe(48))
        draft.replace(path)
    private_files.restrict(path)
    return path.read_text().strip()


def mail(public_url: str) -> dict[str, Any]:
    """Django's mail settings."""
    url, host = text("EMAIL_URL"), urlsplit(public_url).hostname or "localhost"
    try:
        given: dict[str, Any] = environ.Env.email_url_config(url) if url else {}
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            "EMAIL_URL must be like smtp+tls://user:password@host:587, with any @ : / # or ? in "
            "the user or the password percent-encoded."
        ) from None
    usual_port = 465 if given.get("EMAIL_USE_SSL") else 587 if given.get("EMAIL_USE_TLS") else 25
    return {name: value for name, value in given.items() if name.startswith("EMAIL_")} | {
        "EMAIL_PORT": given.get("EMAIL_PORT") or usual_port,
        "EMAIL_TIMEOUT": 20,
        "DEFAULT_FROM_EMAIL": text("WORDNIGHT_MAIL_FROM", f"Wordnight <wordnight@{host}>"),
    }


def database() -> dict[str, Any]:
    url = text("DATABASE_URL")
    on_disk = {"ENGINE": "sqlite", "NAME": data_dir() / "wordnight.sqlite3"}
    given: dict[str, Any] = environ.Env.db_url_config(url) if url else on_disk
    engine = given.get("ENGINE", "")
    if "sqlite" in engine:
        pragmas = "; ".join(f"PRAGMA {pragma}" for pragma in _PRAGMAS)
        given |= {"ENGINE": "eventlog.sqlite", "OPTIONS": {"timeout": 20, "init_command": pragmas}}
    elif "postgresql" in engine:
        options = {"connect_timeout": 2, "tcp_user_timeout": 5000}
        options["keepalives_idle"] = 60  # or a firewall may forget a quiet connection
        given |= {"ENGINE": "eventlog.postgresql", "OPTIONS": options | given.get("OPTIONS", {})}
    else:
        raise ImproperlyConfigured("DATABASE_URL must start with postgres:// or sqlite://.")
    # Threads are pooled and bounded, so each keeps its connection.
    return given | {"CONN_MAX_AGE": None}
