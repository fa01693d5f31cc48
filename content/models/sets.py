"""Named sets of questions, and the fresh questions that they draw from topics."""

import secrets
from collections.abc import Iterable
from typing import Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.utils.text import slugify

from content.meaning import proofs
from content.meaning.topics import TOPICS
from content.models.base import Content
from content.models.questions import SET_SEPARATOR, Difficulty, Question

MOST_DRAWN = 30
RISING = "rising"


class QuestionSet(Content):
    name = models.CharField(
        max_length=80,
        unique=True,
        validators=[
            RegexValidator(
                f"[{SET_SEPARATOR}]",
                f"Leave out “{SET_SEPARATOR}”: in a spreadsheet it separates the names of sets.",
                inverse_match=True,
            ),
            RegexValidator(proofs.UNPRINTABLE.pattern, str(proofs.DAMAGED), inverse_match=True),
        ],
    )
    slug = models.SlugField(
        "end of its link",
        max_length=90,
        unique=True,
        blank=True,
        help_text="Leave it blank to have one made. Changing it breaks links that you have shared.",
    )
    questions = models.ManyToManyField(Question, related_name="sets", blank=True)
    private = models.BooleanField(
        "keep its questions out of the public game",
        default=False,
        help_text="They are then met only through a set’s link or a class.",
    )
    recorded_draws = models.TextField("topics", blank=True)
    """Its `draws` in words, so that each version in its history has them. Nothing deals from it."""

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/last-bit-standing/sets/{self.slug}/"

    def clean(self) -> None:
        self.name = " ".join(self.name.split())
        if not self.slug:
            self.name_links([self])
        names = dict(QuestionSet.objects.values_list("pk", "name"))
        # Two such sets that exist already may keep their names.
        if names.pop(self.pk, None) != self.name:
            for other in names.values():
                if other != self.name and other.casefold() == self.name.casefold():
                    raise ValidationError({"name": f"There is a set called “{other}” already."})

    def record_draws(self) -> None:
        """Notes its draws in the version that has just been saved, as they are saved later."""
        words = "; ".join(map(str, self.draws.all()))
        if words != self.recorded_draws:
            self.recorded_draws = words
            QuestionSet.objects.filter(pk=self.pk).update(recorded_draws=words)
            self.history.filter(pk=self.history.latest().pk).update(recorded_draws=words)

    def restore_draws(self) -> None:
        """Brings back the draws of this version."""
        self.draws.all().delete()
        recorded = filter(None, self.recorded_draws.split("; "))
        TopicDraw.objects.bulk_create(TopicDraw.from_words(words, self) for words in recorded)

    @classmethod
    def name_links(cls, sets: Iterable[Self]) -> None:
        """Gives each set a slug, the end of its link, that no other set has."""
        taken = set(cls.objects.values_list("slug", flat=True))
        for unnamed in sets:
            unnamed.slug = stem = slugify(unnamed.name)[:80] or "set"
            while unnamed.slug in taken:
                unnamed.slug = f"{stem}-{secrets.token_hex(2)}"
            taken.add(unnamed.slug)


def topic_choices() -> list[tuple[str, str]]:
    return [(slug, topic.title) for slug, topic in TOPICS.items()]


class TopicDraw(models.Model):
    """So many fresh questions from a topic, made anew each time that the set is played."""

    question_set = models.ForeignKey(QuestionSet, models.CASCADE, related_name="draws")
    topic = models.CharField(max_length=40, choices=topic_choices)
    difficulty = models.CharField(
        max_length=10, choices=[("", "Rising"), *Difficulty.choices], blank=True
    )
    """Blank rises from easy to hard."""
    count = models.PositiveSmallIntegerField(
        "how many", default=5, validators=[MinValueValidator(1), MaxValueValidator(MOST_DRAWN)]
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = "topic"

    def __str__(self) -> str:
        return f"{self.count} {self.difficulty or RISING} {self.topic}"

    @classmethod
    def from_words(cls, words: str, question_set: QuestionSet) -> Self:
        """Undoes `str`."""
        count, difficulty, topic = words.split()
        difficulty = "" if difficulty == RISING else difficulty
        return cls(question_set=question_set, topic=topic, difficulty=difficulty, count=int(count))
