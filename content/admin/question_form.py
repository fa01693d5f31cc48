"""The form for a question of any kind.

It holds every kind's fields, and the style sheet shows those of the kind that is chosen.
"""

from typing import Any

from django import forms

from content.admin.forms import ContentForm
from content.meaning.drafts import ALSO, WHY, WRONG, tidy
from content.meaning.question import CHOICE, CONVERSION, TEXT, TYPED
from content.models import Question, QuestionSet
from content.uses import check_change

KINDS = {
    CONVERSION: "Conversion: one value in two encodings",
    CHOICE: "Choice: pupils pick one of your cards",
    TYPED: "Typed: pupils type the answer",
}
WORDS = ("prompt", "answer", *WRONG, *WHY, *ALSO, "hint_1", "hint_2", "reveal")


class WordsField(forms.CharField):
    """Keeps the indentation of code, and counts a line break as one character."""

    def to_python(self, value: Any) -> str:
        return tidy(value or "")


class QuestionForm(ContentForm):
    kind = forms.ChoiceField(choices=KINDS, required=False, initial=CONVERSION)
    sets = forms.ModelMultipleChoiceField(
        QuestionSet.objects.all(),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="Sets are made under Question sets, or by an import.",
    )

    class Meta:
        field_classes = dict.fromkeys(WORDS, WordsField)
        widgets = {name: forms.Textarea({"rows": 1}) for name in ("answer", *WRONG, *WHY, *ALSO)}
        help_texts = {
            "prompt": "A conversion shows its given value under this, and can do without it.",
            "traps": "Up to four wrong cards of your own, with spaces between them. The game makes "
            "the rest.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            self.initial.update(sets=list(self.instance.sets.all()), kind=self.instance.kind)
        if "answer_as" in self.fields:  # someone who may only view gets no fields
            # The browser would insist on it even while it is hidden.
            self.fields["answer_as"].required = False

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        wrong = [name for name in WRONG if data.get(name) or name in self.errors]
        if data.get("kind") in (CHOICE, TYPED):
            data["answer_as"] = TEXT
        if data.get("kind") == CHOICE and not wrong:
            self.add_error(WRONG[0], "Write at least one wrong card, or make it a typed question.")
        if data.get("kind") == TYPED and wrong:
            self.add_error(wrong[0], "A typed question has no cards. Clear them, or pick Choice.")
        if data.get("answer_as") == "":
            self.add_error("answer_as", "Say which encoding the answer is in.")
        super().clean()
        return data

    def check_games_can_deal(self) -> None:
        # A private set takes its questions out of the public game, just as deleting them would.
        if any(chosen.private for chosen in self.cleaned_data["sets"]):
            check_change(Question, deleted=[self.instance])
        else:
            super().check_games_can_deal()

    def _save_m2m(self) -> None:
        self.instance.sets.set(self.cleaned_data["sets"])
