"""What shows pupils the way in: the projector page, and cards of their own codes."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.classes.models import Class
from games.classes.selectors import by_name
from games.core.addresses import address_for_others, join_address, qr_code
from games.desk.access import about_a_class, show


@about_a_class
@require_safe
def projector(request: HttpRequest, school_class: Class) -> HttpResponse:
    context = {
        "class": school_class,
        "qr": qr_code(address_for_others(request)[0] + school_class.join_path),
        "pupils": school_class.pupils.filter(is_claimed=True),
        "shows_names": request.GET.get("names") != "off",
        **join_address(request),
    }
    return show(request, "projector", context)


@about_a_class
@require_safe
def code_cards(request: HttpRequest, school_class: Class) -> HttpResponse:
    pupils = by_name(school_class.pupils.all())
    if one := request.GET.get("pupil"):
        pupils = [pupil for pupil in pupils if str(pupil.number) == one]
    return show(
        request, "cards", {"class": school_class, "pupils": pupils, **join_address(request)}
    )
