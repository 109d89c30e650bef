from django import template

from games.runtime.public_address import origin

register = template.Library()


@register.simple_tag(takes_context=True)
def public_address(context: template.Context) -> str:
    """To put before a path. The page for a server error is rendered without a request."""
    return origin(context.get("request"))
