"""The form on which a teacher adds or changes a class."""

from typing import Any, NamedTuple

from django import forms

from content.models import Question, QuestionSet
from games.classes.activities import ACTIVITIES
from games.classes.models import Class


class LessonChoice(NamedTuple):
    """Something that a class can be given to play."""

    game: str
    title: str
    question_set: QuestionSet | None = None

    @property
    def key(self) -> str:
        """Its value in the form."""
        return f"{self.game}:{self.question_set.pk}" if self.question_set else self.game


def _available_lessons() -> list[LessonChoice]:
    lessons = []
    for game, activity in ACTIVITIES.items():
        if activity.takes_a_set:
            lessons += [LessonChoice(game, it.name, it) for it in QuestionSet.objects.published()]
        else:
            lessons.append(LessonChoice(game, activity.title))
    return lessons


class ClassForm(forms.ModelForm):
    plays = forms.ChoiceField(
        label="What it plays",
        help_text="You can change this at any time. Each choice keeps its own report.",
    )

    class Meta:
        model = Class
        fields = ["name", "is_open"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        available = _available_lessons()
        self.lessons = {lesson.key: lesson for lesson in available}
        sets = [(lesson.key, lesson.title) for lesson in available if lesson.question_set]
        games = [(lesson.key, lesson.title) for lesson in available if not lesson.question_set]
        groups = [("Question sets", sets), ("Games", games)]
        plays = self.fields["plays"]
        assert isinstance(plays, forms.ChoiceField)
        choices: list[Any] = [("", "Choose…"), *(group for group in groups if group[1])]
        if self.instance.pk:
            saved = self.instance.lesson
            current = LessonChoice(saved.game, saved.title, saved.question_set)
            plays.initial = current.key
            # Its set may have been retired or deleted, and the class must still be editable.
            if current.key not in self.lessons:
                self.lessons[current.key] = current
                choices.append((current.key, f"{current.title} (withdrawn)"))
        plays.choices = choices

    def clean_plays(self) -> LessonChoice:
        lesson = self.lessons[self.cleaned_data["plays"]]
        questions = Question.objects.published().filter(sets=lesson.question_set)
        if lesson.question_set and "plays" in self.changed_data and not questions.exists():
            raise forms.ValidationError(f"“{lesson.title}” has no published questions to ask yet.")
        return lesson
