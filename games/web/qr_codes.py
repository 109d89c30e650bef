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
    """For a secret link, which must have no address of its own."""
    return segno.make_qr(link).svg_data_uri(**_STYLE)
