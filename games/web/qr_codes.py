"""A link as a QR code. It is dark on light in either theme, or phones could not read it."""

from io import BytesIO
from typing import Any

import segno
from django.http import HttpResponse

_STYLE: dict[str, Any] = {"dark": "#171512", "light": "#fff", "omitsize": True}


def qr_code_of(link: str) -> HttpResponse:
    drawn = BytesIO()
    segno.make_qr(link).save(drawn, kind="svg", **_STYLE)
    return HttpResponse(drawn.getvalue(), content_type="image/svg+xml")


def inline_qr_code(link: str) -> str:
    """Return a QR code as a data URI, so that a secret link is in no image's address."""
    return segno.make_qr(link).svg_data_uri(**_STYLE)
