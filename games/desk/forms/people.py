"""Inviting teachers, accepting an invitation, and handing a leaver's work to a colleague."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.db.models import Q
from django.utils import timezone

from games.classes.models import Class
from games.desk.models import DAYS, PLACES, Invitation
from games.hub.usernames import UnusedUsername


class InvitationForm(forms.Form):
    note = forms.CharField(label="Who it is for", max_length=80, required=False)
    days = forms.IntegerField(label="Days it lasts", min_value=1, max_value=365, initial=DAYS)
    places = forms.IntegerField(
        label="People it serves", min_value=1, max_value=1000, initial=PLACES
    )

    def save(self) -> Invitation:
        asked = self.cleaned_data
        expires = timezone.now() + timedelta(days=asked["days"])
        return Invitation.objects.create(
            note=asked["note"], places=asked["places"], expires=expires
        )


class AcceptForm(UnusedUsername):
    password = forms.CharField(
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="Eight characters or more. There is no email reset, so keep it somewhere safe.",
    )

    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": UsernameField}
        help_texts = {"username": "Letters and digits, with no spaces. Pupils never see it."}
        error_messages = {"username": {"invalid": "Use letters and digits, with no spaces."}}

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, User(username=self.cleaned_data.get("username", "")))
        return password


class HandOverForm(forms.Form):
    leaver = forms.ModelChoiceField(User.objects.none(), label="From", empty_label="Choose…")
    heir = forms.ModelChoiceField(User.objects.none(), label="To", empty_label="Choose…")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        users: Any = User.objects.order_by("username")
        fields: Any = self.fields
        was_staff = Q(is_staff=True) | Q(pk__in=Class.objects.values("teacher")) | ~Q(groups=None)
        fields["leaver"].queryset = users.filter(was_staff).distinct()
        fields["heir"].queryset = users.filter(is_staff=True, is_active=True)

    def clean_heir(self) -> User:
        heir: User = self.cleaned_data["heir"]
        if heir == self.cleaned_data.get("leaver"):
            raise forms.ValidationError("Choose two different people.")
        return heir
