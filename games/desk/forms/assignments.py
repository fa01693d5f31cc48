"""Giving an assignment, and changing its times."""

from datetime import datetime
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.formats import date_format

from content.models import Difficulty
from games.classes.activities import ACTIVITIES, Offer, offers_for
from games.classes.models import TITLE_LENGTH, Assignment, Class

MOST_QUESTIONS = 30


class TimeField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    default_error_messages = {"invalid": "Give a date and a time, such as 2027-03-01T16:00."}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)

    def validate(self, value: datetime | None) -> None:
        if value and not 2000 <= value.year <= timezone.now().year + 5:
            raise ValidationError(f"Check the year: {value.year}.")


def _check_order(form: forms.BaseForm, opens: datetime) -> None:
    due = form.cleaned_data.get("due")
    if due and due < opens.replace(second=0, microsecond=0):
        start = date_format(timezone.localtime(opens), "D j M Y, H:i")
        passed = " It has passed already." * (due < timezone.now())
        form.add_error("due", f"The due time is before the start, which is {start}.{passed}")


class AssignForm(forms.Form):
    plays = forms.ChoiceField(
        error_messages={
            "required": "Choose what they will play.",
            "invalid_choice": "That is not on offer. Choose a topic, a set or a game.",
        }
    )
    difficulty = forms.ChoiceField(choices=[("", "Rising"), *Difficulty.choices], required=False)
    questions = forms.IntegerField(
        min_value=1, max_value=MOST_QUESTIONS, required=False, initial=10
    )
    typed = forms.ChoiceField(
        label="Answer by", choices=[("", "Cards"), ("1", "Typing, as in an exam")], required=False
    )
    title = forms.CharField(
        label="Call it",
        max_length=TITLE_LENGTH,
        required=False,
        help_text="If not by its own name.",
    )
    starts = TimeField(help_text="Empty is now.")
    due = TimeField(label="Due (optional)", help_text="Later work still counts, and is flagged.")
    also = forms.ModelMultipleChoiceField(
        Class.objects.none(), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, teacher: User, school_class: Class, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offers = {offer.key: offer for offer in offers_for(teacher)}
        fields: Any = self.fields
        fields["plays"].choices = [(key, offer.title) for key, offer in self.offers.items()]
        others = Class.objects.filter(teacher=teacher, is_archived=False)
        fields["also"].queryset = others.exclude(pk=school_class.pk)

    def clean_plays(self) -> Offer:
        offer = self.offers[self.cleaned_data["plays"]]
        if not ACTIVITIES[offer.game].has_questions(offer):
            raise ValidationError(f"“{offer.title}” has no published questions to ask yet.")
        return offer

    def clean(self) -> None:
        now = timezone.now()
        _check_order(self, max(self.cleaned_data.get("starts") or now, now))

    @property
    def offer(self) -> Offer:
        """What was chosen, with those of the settings that apply to it."""
        offer: Offer = self.cleaned_data["plays"]
        chosen = {name: self.cleaned_data[name] for name in offer.settings}
        return offer.with_options({name: str(value) for name, value in chosen.items() if value})


class TimesForm(forms.ModelForm):
    starts = TimeField()
    due = TimeField()

    class Meta:
        model = Assignment
        fields = ["title", "starts", "due"]
        labels = {"title": "Name"}

    def clean(self) -> None:
        _check_order(self, self.cleaned_data.get("starts") or self.instance.given)
