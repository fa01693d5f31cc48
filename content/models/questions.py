"""Last Bit Standing's questions, and named sets of them."""

import secrets
from collections.abc import Iterable
from typing import Self

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils.text import slugify

from content.meaning import proofs, working
from content.meaning.encodings import ENCODINGS, Encoding, Family, family_of
from content.models.base import Content, ContentQuerySet, as_validation_error

ENCODING_CHOICES = [(name, encoding.label) for name, encoding in ENCODINGS.items()]
SET_SEPARATOR = "|"


class Difficulty(models.TextChoices):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class QuestionQuerySet(ContentQuerySet):
    def public(self) -> Self:
        """What the public game deals: published, and in no set that keeps it out."""
        return self.published().exclude(sets__private=True)


class Question(Content):
    """`clean` rewrites `given`, `answer` and `traps` in their encodings' standard form."""

    code = models.CharField(
        max_length=60,
        unique=True,
        blank=True,
        help_text="Importing a row with this code updates this question. Leave it blank to have "
        "one made.",
    )
    difficulty = models.CharField(max_length=10, choices=Difficulty, default=Difficulty.EASY)
    prompt = models.TextField(
        max_length=300,
        blank=True,
        help_text="The given value is shown under it. Leave it blank for a plain wording.",
    )
    given = models.CharField(
        max_length=40,
        blank=True,
        help_text="The value on the felt. Without one, the answer cannot be checked.",
    )
    given_as = models.CharField(max_length=10, choices=ENCODING_CHOICES, blank=True)
    answer = models.CharField(max_length=40, help_text="The right card.")
    answer_as = models.CharField(max_length=10, choices=ENCODING_CHOICES)
    hint_1 = models.TextField(max_length=500, blank=True, help_text="The method.")
    hint_2 = models.TextField(max_length=500, blank=True, help_text="A stronger push.")
    reveal = models.TextField(max_length=500, blank=True, help_text="The answer, with its working.")
    traps = models.CharField(
        max_length=100,
        blank=True,
        help_text="Up to four wrong cards of your own, with spaces between them and none inside. "
        "The game makes the rest.",
    )

    objects = QuestionQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        ordering = ["code"]

    def __str__(self) -> str:
        return self.code

    def clean(self) -> None:
        self.code = self.code or f"q-{secrets.token_hex(5)}"
        proof = proofs.prove(self.draft)
        for name, text in proof.tidied._asdict().items():
            setattr(self, name, text)
        errors = {name: as_validation_error(message) for name, message in proof.errors.items()}
        if errors := errors | self._length_errors():
            raise ValidationError(errors)

    def _length_errors(self) -> dict[str, ValidationError]:
        """Django enforces a TextField's max_length only in forms, and an import uses none."""
        return {
            field.name: ValidationError(
                f"Shorten this to {field.max_length} characters. It has {length}.",
                code="max_length",
            )
            for field in self._meta.fields
            if isinstance(field, models.TextField)
            and (length := len(getattr(self, field.name))) > (field.max_length or 0)
        }

    @property
    def draft(self) -> proofs.Draft:
        return proofs.Draft(*(getattr(self, name) for name in proofs.Draft._fields))

    def warnings(self) -> dict[str, str]:
        return {name: str(message) for name, message in proofs.doubts(self.draft).items()}

    @property
    def given_encoding(self) -> Encoding | None:
        return ENCODINGS.get(self.given_as)

    @property
    def answer_encoding(self) -> Encoding:
        return ENCODINGS[self.answer_as]

    @property
    def value(self) -> int:
        """The number that the answer stands for. The given stands for the same one."""
        return self.answer_encoding.read(self.answer)

    @property
    def trap_values(self) -> tuple[int, ...]:
        return tuple(map(self.answer_encoding.read, self.traps.split()))

    @property
    def family(self) -> Family:
        return family_of(self.answer_encoding, self.given_encoding or self.answer_encoding)

    @property
    def wording(self) -> str:
        """The prompt, or a plain one if it is blank."""
        return self.prompt or working.plain_prompt(self.given_encoding, self.answer_encoding)

    @property
    def hints(self) -> working.Hints:
        """The three hints. Any that the editor left blank is generated."""
        own = working.Hints(self.hint_1, self.hint_2, self.reveal)
        if all(own):
            return own
        plain = working.plain_hints(self.value, self.given_encoding, self.answer_encoding)
        return working.Hints(*(mine or made for mine, made in zip(own, plain, strict=True)))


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

    @classmethod
    def name_links(cls, sets: Iterable[Self]) -> None:
        """Gives each set a slug, the end of its link, that no other set has."""
        taken = set(cls.objects.values_list("slug", flat=True))
        for unnamed in sets:
            unnamed.slug = stem = slugify(unnamed.name)[:80] or "set"
            while unnamed.slug in taken:
                unnamed.slug = f"{stem}-{secrets.token_hex(2)}"
            taken.add(unnamed.slug)
