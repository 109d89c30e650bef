"""Which page of a list a request asks for."""

from django import forms
from django.http import Http404, HttpRequest

from games.queries.paging import LAST_PAGE

_NUMBER = forms.IntegerField(required=False, min_value=1, max_value=LAST_PAGE)


def page_number(request: HttpRequest) -> int:
    try:
        return _NUMBER.clean(request.GET.get("page")) or 1
    except forms.ValidationError:
        raise Http404 from None
