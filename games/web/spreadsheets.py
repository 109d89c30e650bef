"""Which kind of CSV a request asks for."""

from typing import Literal

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header

from games.downloads import Separator
from games.engine.refusals import BadRequest
from games.runtime.language import language_of

Asked = Literal["comma", "semicolon", "auto"]
# This describes a route's answer in the API's schema.
CSV_ANSWER = {"responses": {200: {"description": "OK", "content": {"text/csv": {}}}}}

# Where decimals have a comma, a spreadsheet expects semicolons between cells.
_DECIMAL_COMMA = (
    "bg ca cs da de el es et eu fi fr gl hr hu id is it lt lv nb nl nn no pl pt ro ru sk sl sr sv "
    "tr uk vi"
)
# Spanish has a decimal point in Mexico and some of its neighbours, whose browsers may say "419".
_DECIMAL_POINT = "es-419 es-do es-gt es-hn es-mx es-ni es-pa es-pe es-pr es-sv es-us"


def separator_for(request: HttpRequest, asked: str | None) -> Separator:
    """Return the separator that `?separator=` names or, for "auto", the reader's usual one."""
    if asked in (None, "comma"):
        return "comma"
    if asked not in ("semicolon", "auto"):
        raise BadRequest("separator must be comma, semicolon or auto.")
    return "semicolon" if asked == "semicolon" or _writes_decimal_commas(request) else "comma"


def _writes_decimal_commas(request: HttpRequest) -> bool:
    """Guess whether the reader uses decimal commas, from the browser's and site's languages."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    first = accepted[0][0] if accepted else ""
    if first in _DECIMAL_POINT.split():
        return False
    languages = first, language_of(request.headers)
    return any(language.partition("-")[0] in _DECIMAL_COMMA.split() for language in languages)
