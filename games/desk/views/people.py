"""A superuser's page: invitations, and handing a leaver's work to a colleague."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_http_methods

from content import ownership
from content.uses import one_editor_at_a_time
from games.classes.models import Class
from games.core.addresses import address_for_others
from games.core.forms import read_number
from games.core.responses import SeeOther
from games.desk.access import for_teachers, show, teacher_of
from games.desk.forms.people import HandOverForm, InvitationForm
from games.desk.models import Invitation

LISTED = 20


@for_teachers
@require_http_methods(["GET", "HEAD", "POST"])
def people(request: HttpRequest) -> HttpResponse:
    if not teacher_of(request).is_superuser:
        raise PermissionDenied
    action, withdrawn = request.POST.get("action"), read_number(request.POST.get("withdraw", ""))
    inviting = InvitationForm(request.POST if action == "invite" else None)
    handing = HandOverForm(request.POST if action == "hand-over" else None)
    if withdrawn is not None:
        Invitation.objects.filter(pk=withdrawn).update(is_withdrawn=True)
        messages.success(
            request, "That link no longer works. Those who used it keep their sign-ins."
        )
    elif inviting.is_valid():
        inviting.save()
        messages.success(
            request, "The new link is at the top of the list. Copy it, and send it on."
        )
    elif handing.is_valid():
        _hand_over(request, handing)
    else:
        invitations = Invitation.objects.all()
        context = {
            "inviting": inviting,
            "handing": handing,
            "site": address_for_others(request)[0],
            "live": [each for each in invitations if not each.fault],
            "spent": [each for each in invitations if each.fault][:LISTED],
        }
        return show(request, "people", context, 422 if request.method == "POST" else 200)
    return SeeOther(request.path)


def _hand_over(request: HttpRequest, form: HandOverForm) -> None:
    leaver, heir = form.cleaned_data["leaver"], form.cleaned_data["heir"]
    with one_editor_at_a_time():
        count = Class.objects.filter(teacher=leaver).update(teacher=heir)
        ownership.hand_over(leaver, heir)
    classes = f"{count} class{pluralize(count, 'es')}"
    messages.success(request, f"{heir} now has {leaver}’s {classes}, questions and sets.")
