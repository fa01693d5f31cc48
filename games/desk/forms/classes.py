"""Making a class, and adding pupils to one from a list."""

from typing import Any

from django import forms

from games.classes.enrolment import CLASS_SIZE
from games.classes.models import Class
from games.desk.name_lists import read_names


class NamesField(forms.CharField):
    widget = forms.Textarea({"rows": 8, "spellcheck": "false"})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(strip=False, **kwargs)  # so that lines keep their numbers

    def clean(self, value: str | None) -> list[str]:
        names = read_names(super().clean(value))
        if self.required and not names:
            raise forms.ValidationError("Paste or type at least one name.")
        if len(names) > CLASS_SIZE:
            raise forms.ValidationError(f"That is {len(names)} names. A class holds {CLASS_SIZE}.")
        return names


class NewClassForm(forms.ModelForm):
    names = NamesField(
        label="Pupils (optional)",
        required=False,
        help_text="Paste your register, one name a line, and each pupil gets a card with a code of "
        "their own. Or leave this empty, and pupils join with the class’s code and a nickname.",
    )

    class Meta:
        model = Class
        fields = ["name"]
        labels = {"name": "Name of the class"}
        widgets = {"name": forms.TextInput({"placeholder": "9B Computing", "autofocus": True})}


class MorePupilsForm(forms.Form):
    names = NamesField(label="Names, one a line")


class RenameForm(forms.ModelForm):
    class Meta:
        model = Class
        fields = ["name"]
        labels = {"name": "Name of the class"}
