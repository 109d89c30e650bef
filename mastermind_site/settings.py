"""Django's settings. Everything that an operator may change comes from the environment."""

from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONCE, NONE, SELF
from django.conf import global_settings

import games
from mastermind_site import addresses, assets, catalogues, data_dir, environment, release

VERSION = release.VERSION
DATA_DIR = data_dir.prepare("MASTERMIND_DATA_DIR")
DEBUG = environment.switch("MASTERMIND_DEBUG", default=False)
SECRET_KEY = environment.text("SECRET_KEY") or data_dir.secret_key(DATA_DIR)
SECRET_KEY_IS_SET = bool(environment.text("SECRET_KEY"))
RATE_LIMITS = environment.switch("MASTERMIND_RATE_LIMITS", default=True)
BACKUPS_KEPT = environment.count("MASTERMIND_BACKUPS", default=7)
KEEP_DAYS = environment.days("MASTERMIND_KEEP_DAYS")
TRUSTED_PROXIES = environment.networks("MASTERMIND_TRUSTED_PROXIES")

PRIVATE = environment.switch("MASTERMIND_PRIVATE", default=False)
SITE_NAME = " ".join(environment.text("MASTERMIND_NAME").split()) or "Mastermind"
CONTACT = " ".join(environment.text("MASTERMIND_CONTACT").split())

PUBLIC_URL = environment.origin("MASTERMIND_URL")
_public = urlsplit(PUBLIC_URL)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if _public.hostname:
    ALLOWED_HOSTS.append(addresses.in_url(_public.hostname))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60
    # Django advises HSTS for subdomains too, and preloading. Those would lock browsers out of any
    # plain-HTTP service that the host runs under the same name.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Browsers keep a cookie for 400 days at most, and a guest has no other credential.
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60
# This limit is for forms. The API has a far smaller one of its own.
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        # The header includes a nonce only if the page has used it.
        "default-src": [SELF, NONCE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

DATABASES = {"default": environment.database("DATABASE_URL", DATA_DIR / data_dir.DATABASE_FILE)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url("REDIS_URL")

AUTHENTICATION_BACKENDS = ["games.authentication.NameBackend"]
PASSWORD_HASHERS = ["games.access.hashers.Hasher", *global_settings.PASSWORD_HASHERS[1:]]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "games.access.passwords.UnlikeNameValidator"},
    {"NAME": "games.access.passwords.LengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL, LOGIN_REDIRECT_URL = "/account/sign-in", "/account"

PUSH_HOSTS = environment.text("MASTERMIND_PUSH_HOSTS").lower().replace(",", " ").split() or [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "*.push.apple.com",
    "*.notify.windows.com",
    "updates.push.services.mozilla.com",
]

EMAIL_URL = environment.text("EMAIL_URL")
vars().update(environment.email("EMAIL_URL"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = (
    environment.text("EMAIL_FROM") or f"mastermind@{_public.hostname or 'localhost'}"
)
PASSWORD_RESET_TIMEOUT = 60 * 60

INSTALLED_APPS = [
    "games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "games.runtime.language.middleware",
    "games.access.sessions.Middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.web.addresses.middleware",
    "games.web.gate.middleware",
    "games.web.guard.Middleware",
]
ROOT_URLCONF = "mastermind_site.urls"
ASGI_APPLICATION = "mastermind_site.asgi.application"

_GAMES = Path(games.__file__).parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A checkout keeps templates at its top; the wheel carries them inside the app.
        "DIRS": [] if (_GAMES / "templates").is_dir() else [_GAMES.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            # A package's tags.py is loaded by the name of the package, as in {% load records %}.
            "libraries": {
                file.parent.name: f"games.{file.parent.name}.tags"
                for file in _GAMES.glob("*/tags.py")
            },
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.access.identity.template_context",
                "games.access.insiders.template_context",
            ],
        },
    }
]

LANGUAGE_CODE = "en-gb"
LANGUAGE_COOKIE_NAME = "language"
# Codes stand in for names here, because each language's name is in its catalogue.
LANGUAGES = [(code, code) for code in (LANGUAGE_CODE, *catalogues.languages(_GAMES / "locale"))]
_TRANSLATIONS = catalogues.compiled(_GAMES / "locale", DATA_DIR)
LOCALE_PATHS = [_TRANSLATIONS]
FORMAT_MODULE_PATH = "mastermind_site.formats"
TIME_ZONE = "UTC"

# The address changes with the files, so browsers may keep them for ever.
_EDITION = assets.fingerprint(_GAMES / "static", _TRANSLATIONS / "scripts")
STATICFILES_DIRS = [("games/locale", _TRANSLATIONS / "scripts")]
STATIC_URL = f"/static/{_EDITION}/"
STATIC_ROOT = DATA_DIR / "static" / _EDITION
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "mastermind_site.compressing.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "mastermind_site.logs.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"quiet": {"()": "mastermind_site.logs.Quiet"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["quiet"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "games": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        # These would repeat, with tracebacks or paths, what refusals and games.runtime.outages say.
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
        "psycopg": {"level": "ERROR"},
    },
}
