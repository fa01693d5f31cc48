"""What shows pupils the way in: the projector page, and cards of their own codes."""

from ipaddress import ip_address

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from games.classes.models import Class
from games.core.game import Context
from games.desk.access import about_a_class, show


def address_for_others(request: HttpRequest) -> tuple[str, bool]:
    """The site's address, and whether other devices can reach it.

    The teacher may be browsing at localhost, which would not work for pupils.
    """
    if settings.PARLOR_URL:
        return settings.PARLOR_URL, True
    host, _ = split_domain_port(request.get_host())
    try:
        number = ip_address(host.strip("[]"))
        is_local = number.is_loopback or number.is_unspecified
    except ValueError:
        is_local = host == "localhost"
    if is_local and settings.CLASSROOM_URL:
        return settings.CLASSROOM_URL, True
    return f"{request.scheme}://{request.get_host()}", not is_local


def join_address(request: HttpRequest) -> Context:
    site, is_reachable = address_for_others(request)
    address = site.removeprefix("https://").removeprefix("http://") + "/join"
    return {"address": address, "is_reachable": is_reachable}


@about_a_class
@require_safe
def projector(request: HttpRequest, school_class: Class) -> HttpResponse:
    qr = segno.make_qr(address_for_others(request)[0] + school_class.join_path, error="m")
    context = {
        "class": school_class,
        "qr": mark_safe(qr.svg_inline(omitsize=True, light="#fff", title="QR code to join")),
        "pupils": school_class.pupils.filter(is_claimed=True),
        "shows_names": request.GET.get("names") != "off",
        **join_address(request),
    }
    return show(request, "projector", context)


@about_a_class
@require_safe
def code_cards(request: HttpRequest, school_class: Class) -> HttpResponse:
    pupils = sorted(school_class.pupils.all(), key=lambda pupil: pupil.nickname.casefold())
    if one := request.GET.get("pupil"):
        pupils = [pupil for pupil in pupils if str(pupil.number) == one]
    return show(
        request, "cards", {"class": school_class, "pupils": pupils, **join_address(request)}
    )
