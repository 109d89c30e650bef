from django import template

from games.runtime.public_address import origin

register = template.Library()


@register.simple_tag(takes_context=True)
def public_address(context: template.Context) -> str:
    """Return the site's origin. The context of the server error page has no request."""
    return origin(context.get("request"))
