"""The admin's form for a class."""

from itertools import groupby
from typing import Any

from django import forms
from django.contrib.auth.models import User

from games.classes.activities import VARIANT, Offer, offers_for
from games.classes.models import Assignment, Class
from games.desk.offers import playable


def _key(given: Offer | Assignment) -> str:
    """Here a set goes by its game, as `last-bit-standing:4`."""
    if given.question_set:
        return f"{given.game}:{given.question_set.pk}"
    if VARIANT in given.options:
        return str(given.options[VARIANT])
    return f"topic:{given.options['topic']}" if "topic" in given.options else given.game


class ClassForm(forms.ModelForm):
    teacher: User
    plays = forms.ChoiceField(
        label="What it plays",
        help_text="Choosing another makes a new assignment. It closes this one, unless this has "
        "a due time.",
    )

    class Meta:
        model = Class
        fields = ["name", "is_open"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Tables are picked at the desk.
        offers = [offer for offer in offers_for(self.teacher) if "tables" not in offer.settings]
        self.offers = {_key(offer): offer for offer in offers}
        plays: Any = self.fields["plays"]
        groups = groupby(offers, key=lambda offer: offer.group)
        choices: list[Any] = [("", "Choose…")]
        choices += [(name, [(_key(it), it.title) for it in group]) for name, group in groups]
        self.newest = self.instance.newest_assignment() if self.instance.pk else None
        if self.newest:
            plays.initial = _key(self.newest)
            # Its set may have been retired or deleted, and the class must still be editable.
            if plays.initial not in self.offers:
                note = "" if VARIANT in self.newest.options else " (withdrawn)"
                choices.append((plays.initial, self.newest.title + note))
        plays.choices, plays.required = choices, bool(self.newest or not self.instance.pk)

    def clean_plays(self) -> Offer | None:
        """None if it has not changed."""
        if "plays" not in self.changed_data:
            return None
        return playable(self.offers[self.cleaned_data["plays"]])
