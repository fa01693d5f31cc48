from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag(takes_context=True)
def public_url(context: template.Context, path: str) -> str:
    """The full address of a path, for links that leave the site."""
    if settings.PARLOR_URL:
        return f"{settings.PARLOR_URL}{path}"
    return str(context["request"].build_absolute_uri(path))
