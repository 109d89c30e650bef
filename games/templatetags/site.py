"""Small pieces that every page uses: icons, initials, links and preferences."""

import json

import regex
from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from django.utils.html import format_html, urlize
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import pgettext

from games.runtime.public_address import origin
from games.web.labels import labels_of

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    """Render a decorative icon from img/icon.svg."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("games/img/icon.svg"),
        name,
    )


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag(takes_context=True)
def public_address(context: template.Context) -> str:
    """Return the site's origin. The context of the server error page has no request."""
    return origin(context.get("request"))


@register.simple_tag
def site_contact() -> str:
    """Render whom to ask, with any email or web address in it as a link, or "" if nobody is set."""
    linked = mark_safe(urlize(settings.CONTACT, autoescape=True))
    return format_html('<bdi translate="no">{}</bdi>', linked) if linked else ""


@register.filter
def initials(name: str) -> str:
    """Return the first letter or whole emoji of a name's first two words, for an avatar."""
    return "".join(regex.findall(r"\X", word)[0] for word in name.split()[:2]).upper()


@register.filter
def as_json(value: object) -> str:
    """Return JSON for an HTML attribute. The template escapes it."""
    return json.dumps(value)


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, path: str, label: str) -> SafeString:
    # The page for a server error is rendered without a request.
    here = "request" in context and context["request"].path == path
    current = "page" if here else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', path, current, label)


@register.simple_tag(takes_context=True)
def peg_labels(context: template.Context) -> str:
    return labels_of(context.get("request"))


@register.simple_tag
def language_names() -> dict[str, str]:
    """Return each language's name in that language, so that its readers can find it."""
    names = {}
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            names[code] = pgettext("the name of your language, in itself", "English")
    return names


@register.simple_tag
def catalogue_script() -> str:
    """Render the script that holds the scripts' translations. It must come before any module."""
    language = translation.get_language()
    if language == settings.LANGUAGE_CODE:
        return ""
    source = static(f"games/locale/{language}.js")
    return format_html('<script defer src="{}"></script>', source)
