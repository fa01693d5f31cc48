"""Opening a live round."""

from typing import Any

from django import forms
from django.contrib.auth.models import User

from content.models import Difficulty
from content.models.questions import MOST_SECONDS
from games.classes.activities import ACTIVITIES, Offer
from games.desk.forms.assignments import MOST_QUESTIONS
from games.last_bit_standing.live.class_round import CLASS_ROUND, Terms

QUESTIONS = 10
TIMES = [
    ("", "30 seconds, or a question’s own time"),
    *((seconds, f"{seconds} seconds") for seconds in (10, 20, 45, 60, 90)),
    *((60 * minutes, f"{minutes} minutes") for minutes in (2, 3)),
    (0, "No limit"),
]


class LiveForm(forms.Form):
    plays = forms.ChoiceField(
        error_messages={
            "required": "Choose what they will play.",
            "invalid_choice": "That cannot be played live. Choose a topic or a set.",
        }
    )
    difficulty = forms.ChoiceField(choices=[("", "Rising"), *Difficulty.choices], required=False)
    questions = forms.IntegerField(
        min_value=1, max_value=MOST_QUESTIONS, required=False, initial=QUESTIONS
    )
    seconds = forms.IntegerField(
        label="Time for each",
        min_value=0,
        max_value=MOST_SECONDS,
        required=False,
        widget=forms.Select(choices=TIMES),
    )
    speed = forms.ChoiceField(
        label="Bonus for speed", choices=[("", "On"), ("off", "Off")], required=False
    )
    names = forms.ChoiceField(
        label="Show the top five by",
        choices=[("", "Made-up names"), ("nicknames", "Nicknames")],
        required=False,
    )

    def __init__(self, teacher: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offers = ACTIVITIES[CLASS_ROUND.game.slug].offers(teacher)
        self.offers = {offer.key: offer for offer in offers}
        fields: Any = self.fields
        fields["plays"].choices = [(offer.key, offer.title) for offer in offers]

    @property
    def offer(self) -> Offer:
        return self.offers[self.cleaned_data["plays"]]

    @property
    def terms(self) -> Terms:
        chosen = self.cleaned_data
        return Terms(
            questions=chosen["questions"] or QUESTIONS,
            difficulty=chosen["difficulty"],
            seconds=chosen["seconds"],
            has_speed_bonus=not chosen["speed"],
            shows_nicknames=bool(chosen["names"]),
        )
