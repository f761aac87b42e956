"""Everything comes from the environment; docs/operating.md lists the variables."""

import sys
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

from corsheaders.defaults import default_headers
from django.conf.locale import LANG_INFO
from django.utils.functional import lazy
from django.utils.translation import to_language

from config import environment, redis_urls, reference
from config.environment import choice, items, number, text

DATA_DIR = environment.data_dir()
# Lazy, so that commands that sign nothing leave no file behind.
SECRET_KEY = lazy(environment.secret_key, str)()
DEBUG = False

DATABASES = {"default": environment.database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
IDLE_TRANSACTION_SECONDS = number("WORDNIGHT_IDLE_TRANSACTION_SECONDS", 15)
REDIS_URL = redis_urls.checked(text("REDIS_URL"))

INSTALLED_APPS = [
    "config",
    "operations",
    "mail",
    "integrations",
    "scoring",
    "web",
    "tournaments",
    "leagues",
    "teams",
    "scoring.cards",
    "rulings",
    "games",
    "rooms",
    "decks",
    "accounts",
    "common.http",
    "eventlog",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "operations.middleware.observe",
    "common.http.compression.gzip",
    "common.http.languages.negotiate",
    "config.error_pages.ErrorPages",
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.Cors",
    "common.http.bodies.refuse",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.middleware.Sessions",
    "config.middleware.Common",
    "django.middleware.csrf.CsrfViewMiddleware",
    "config.middleware.Authentication",
    "config.uploads.vet",
    "config.middleware.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "config.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
TIME_ZONE = "UTC"

# Each folder of catalogues adds a language.
USE_I18N = True
LANGUAGE_CODE = "en"
LOCALE_PATHS = [Path(__file__).parent / "locale"]
_translated = {to_language(found.parent.name) for found in LOCALE_PATHS[0].glob("*/LC_MESSAGES")}
LANGUAGES = [
    (code, LANG_INFO.get(code, {}).get("name_local", code))
    for code in (LANGUAGE_CODE, *sorted(_translated - {LANGUAGE_CODE}))
]

# Served straight from the packages, so that installing needs no collectstatic.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

# Serving

WEB_PROCESSES = number("WORDNIGHT_WEB_PROCESSES", 1)
ONE_CORE = choice("WORDNIGHT_ONE_CORE", "1", "0") == "1"
PLAY_THREADS = number("WORDNIGHT_PLAY_THREADS", 3)
THREADS = number("WORDNIGHT_THREADS", 8)
HEARTBEAT_SECONDS = number("WORDNIGHT_HEARTBEAT_SECONDS", 15)
REQUESTS_PER_MINUTE = number("WORDNIGHT_REQUESTS_PER_MINUTE", 1200)
MAX_RUNNING_GAMES = number("WORDNIGHT_MAX_RUNNING_GAMES", 20)
JUDGE_SECONDS = number("WORDNIGHT_JUDGE_SECONDS", 3)
DATA_UPLOAD_MAX_MEMORY_SIZE = 6 * 1024 * 1024  # common.http.bodies is stricter
FILE_UPLOAD_MAX_MEMORY_SIZE = DATA_UPLOAD_MAX_MEMORY_SIZE

PUBLIC_URL = text("WORDNIGHT_PUBLIC_URL").rstrip("/")
PROXIES = number("WORDNIGHT_PROXIES", 0)
# A laptop at a venue is reached by whatever address the network gave it.
ALLOWED_HOSTS = items("WORDNIGHT_ALLOWED_HOSTS") or ["*"]
if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", "localhost", "127.0.0.1", "[::1]"]
    ALLOWED_HOSTS += items("WORDNIGHT_ALLOWED_HOSTS")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if PUBLIC_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]  # asked for from behind the proxy
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain HTTP, browsers log it as an error

# The API takes no cookies, so another origin gains nothing that its own token does not give it.
CORS_ALLOWED_ORIGINS = items("WORDNIGHT_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [*default_headers, "idempotency-key", "last-event-id", "x-request-id"]
CORS_ALLOW_HEADERS += ["if-none-match", "prefer"]
CORS_EXPOSE_HEADERS = [
    "Content-Disposition",
    "Content-Language",
    "ETag",
    "Preference-Applied",
    "Retry-After",
    "X-Request-ID",
]

# Accounts

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["accounts.authentication.ThrottledPasswords"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
CURATED_APPS = ["decks", "cards", "rulings"]  # the part of the admin that curators may use

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["integrations.keys.KeyOrToken"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "common.http.schema.operations.OperationSchema",
    "EXCEPTION_HANDLER": "common.http.problems.from_exception",
    "UNAUTHENTICATED_USER": None,
}
API_SECTIONS = reference.SECTIONS
API_PUBLISHED_NAMES = reference.PUBLISHED_NAMES
SPECTACULAR_SETTINGS = {
    "TITLE": "Wordnight",
    "DESCRIPTION": reference.DESCRIPTION,
    "VERSION": version("wordnight"),
    "LICENSE": {"name": "MIT", "identifier": "MIT"},
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": ["common.http.schema.document.finish"],
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {
        "deepLinking": True,
        "defaultModelsExpandDepth": 0,
        "validatorUrl": None,
    },
}

# Mail, webhooks, metrics and logs

SENDS_MAIL = bool(text("EMAIL_URL"))
globals().update(environment.mail(PUBLIC_URL))
WEBHOOKS_ALLOW_PRIVATE = choice("WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE", "0", "1") == "1"
METRICS_TOKEN = text("WORDNIGHT_METRICS_TOKEN")

_log_format = choice("WORDNIGHT_LOG_FORMAT", "auto", "json", "text")
if _log_format == "auto":
    _log_format = "text" if sys.stderr and sys.stderr.isatty() else "json"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "operations.logs.Json"}, "text": {"()": "operations.logs.Text"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": _log_format}},
    "root": {
        "handlers": ["stderr"],
        "level": choice("WORDNIGHT_LOG_LEVEL", "warning", "debug", "info", "error").upper(),
    },
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        # Below this they log every task, and every webhook's address.
        **{name: {"level": "WARNING"} for name in ("celery", "httpcore", "httpx")},
    },
}
