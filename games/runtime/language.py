"""Choosing a client's language, and translating the engine's text into it."""

from collections.abc import Callable, Mapping

from django.conf import settings
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.formats import number_format
from django.utils.translation import gettext, ngettext

from games.engine.names import ENGLISH, SITE_NAMES, NameWords
from games.engine.refusals import Amount, Refusal, Word
from games.engine.seating import BOT_NAMES
from games.engine.state import Level

Handler = Callable[[HttpRequest], HttpResponse]


def language_of(headers: Mapping[str, str]) -> str:
    """Return the language from the cookie, or else Accept-Language. Header names are lower case."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get("cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
    return translation.get_language_from_request(request)


def middleware(get_response: Handler) -> Handler:
    """Activate the visitor's language.

    Django's LocaleMiddleware would translate the admin too, and would not send `Vary: Cookie`.
    """

    def in_language(request: HttpRequest) -> HttpResponse:
        for_staff = request.path_info.startswith("/admin/")
        language = settings.LANGUAGE_CODE if for_staff else language_of(request.headers)
        with translation.override(language):
            response = get_response(request)
        response.headers.setdefault("Content-Language", language)
        patch_vary_headers(response, ("Accept-Language", "Cookie"))
        return response

    return in_language


def translated(refusal: Refusal) -> str:
    """Return the refusal's message in the active language."""
    values = {name: _in_words(value) for name, value in refusal.values.items()}
    if isinstance(count := values.get("count"), int) and refusal.plural:
        return ngettext(refusal.template, refusal.plural, count) % values
    return gettext(refusal.template) % values if values else gettext(refusal.template)


def _in_words(value: object) -> object:
    if isinstance(value, Amount):
        return number_format(int(value), force_grouping=True)
    return gettext(value) if isinstance(value, Word) else value


def name_words(language: str = "") -> NameWords:
    """Return the words for generating names in this language, or else in the active one.

    If a word list is untranslated, all the words are English, so that no name mixes languages.
    """
    with translation.override(language or translation.get_language()):
        words = NameWords(*map(gettext, ENGLISH))
    return ENGLISH if ENGLISH.adjectives in words or ENGLISH.animals in words else words


def shown_name(name: str, bot: Level | None) -> str:
    """Return a bot's name translated, with its number kept, or a person's name unchanged."""
    return name.replace(BOT_NAMES[bot], gettext(BOT_NAMES[bot])) if bot else name


def site_names() -> list[str]:
    """Return the names of bots and deleted players, in every language."""
    names: list[str] = []
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            names += map(gettext, SITE_NAMES)
    return names
