from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from games.core import limits, players
from games.core.models import Player
from games.core.responses import refusal

Handler = Callable[[HttpRequest], HttpResponse]


def content_security_policy(get_response: Handler) -> Handler:
    """The policy never varies, and building it for each answer would cost a tenth of a tap."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = settings.CONTENT_SECURITY_POLICY
        return response

    return middleware


def limit_request_size(get_response: Handler) -> Handler:
    """Refuses by the declared length, before any of the body is read."""

    def middleware(request: HttpRequest) -> HttpResponse:
        in_admin = request.path.startswith("/admin/")
        limit = limits.ADMIN_REQUEST_BYTES if in_admin else limits.REQUEST_BYTES
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > limit:
            most = "A file may be 5 MB" if in_admin else f"A form may be {filesizeformat(limit)}"
            return refusal(413, "That is too large", f"{most} at most. Nothing was changed.")
        return get_response(request)

    return middleware


def renew_session(get_response: Handler) -> Handler:
    """Keeps a visitor's session alive, at the cost of one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if getattr(request.session, "is_due_for_renewal", False):
            request.session.modified = True
            if player_id := players.current_id(request):
                Player.objects.filter(pk=player_id).update(last_seen=timezone.now())
        return response

    return middleware
