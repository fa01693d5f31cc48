"""Teachers' pages. `ClassAdmin` routes to them, after checking that the teacher owns the class."""

from ipaddress import ip_address

import segno
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.safestring import mark_safe
from django.utils.text import slugify
from django.views.decorators.http import require_http_methods, require_safe

from games.classes import enrolment, export, nicknames, seats
from games.classes.activities import ACTIVITIES
from games.classes.models import Class, Lesson
from games.classes.report import build_report
from games.core.responses import SeeOther


@require_safe
def projector(request: HttpRequest, school_class: Class) -> HttpResponse:
    site, is_reachable = _address_for_pupils(request)
    qr = segno.make_qr(site + school_class.join_path, error="m")
    context = {
        "class": school_class,
        "activity": ACTIVITIES[school_class.lesson.game],
        "address": site.removeprefix("https://").removeprefix("http://") + "/join",
        "is_reachable": is_reachable,
        "qr": mark_safe(qr.svg_inline(omitsize=True, light="#fff", title="QR code to join")),
        "pupils": school_class.pupils.all(),
        "shows_names": request.GET.get("names") != "off",
    }
    return render(request, "classes/projector.html", context)


def _address_for_pupils(request: HttpRequest) -> tuple[str, bool]:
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


@require_safe
def report(request: HttpRequest, school_class: Class) -> HttpResponse:
    lesson = _requested_lesson(request, school_class)
    context = {
        "class": school_class,
        "report": build_report(lesson, list(school_class.pupils.all())),
    }
    return render(request, "classes/report.html", context)


@require_safe
def export_report(request: HttpRequest, school_class: Class, suffix: str) -> HttpResponse:
    if suffix not in export.FORMATS:
        raise Http404
    write, media_type = export.FORMATS[suffix]
    lesson = _requested_lesson(request, school_class)
    name = slugify(f"{school_class.name} {lesson.title} report", allow_unicode=True)
    return HttpResponse(
        write(build_report(lesson, list(school_class.pupils.all()))),
        media_type,
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.{suffix}")},
    )


def _requested_lesson(request: HttpRequest, school_class: Class) -> Lesson:
    """The lesson that the query string names, or else the current one."""
    asked = request.GET.get("lesson")
    for lesson in school_class.lessons.all():
        if not asked or asked == str(lesson.pk):
            return lesson
    raise Http404


@require_http_methods(["GET", "HEAD", "POST"])
def pupil_detail(request: HttpRequest, school_class: Class, number: int) -> HttpResponse:
    pupil = get_object_or_404(school_class.pupils, number=number)
    error = ""
    if request.method == "POST":
        if not request.user.has_perm("classes.change_class"):
            raise PermissionDenied
        try:
            match request.POST.get("action"):
                case "remove":
                    seats.remove(pupil)
                    messages.success(request, f"Pupil {number} has left the class and its reports.")
                    return SeeOther(reverse("admin:classes_class_report", args=[school_class.pk]))
                case "put-back":
                    enrolment.issue_return_code(pupil, timezone.now())
                case _:
                    pupil.nickname = nicknames.clean(request.POST.get("nickname", ""))
                    pupil.save(update_fields=["nickname"])
                    messages.success(request, "The nickname is changed.")
            return SeeOther(request.get_full_path())
        except ValidationError as refusal:
            error = refusal.messages[0]
    pupil_report = build_report(_requested_lesson(request, school_class), [pupil])
    context = {
        "class": school_class,
        "pupil": pupil,
        "report": pupil_report,
        "row": pupil_report.rows[0],
        "nickname": request.POST.get("nickname", pupil.nickname),
        "nickname_error": error,
        "has_return_code": pupil.return_by is not None and pupil.return_by > timezone.now(),
    }
    return render(request, "classes/pupil.html", context, status=422 if error else 200)
