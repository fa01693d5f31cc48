"""A class, its assignments, its pupils and their cards, attempts and marks, and its tablets."""

from datetime import date, datetime
from functools import cached_property
from typing import Any, Self
from zoneinfo import ZoneInfo

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from content.models import QuestionSet, Status
from content.phrases import Text
from content.questions.question import Question
from content.questions.topics import mistake
from content.wording import say
from games.classes import codes, nicknames
from games.classes.fields import Words, WordsField
from games.core.models import Belonging, Entry, Match, Player, Profile, Row
from games.live.models import Room

TITLE_LENGTH = 80
ID_LENGTH = 254
WRONG_TRIES_TO_LOCK = 10
DELETED_SET = "deleted_set"
"""The option in which an assignment keeps its set's id, in case that is brought back."""
LIVE = "live"
"""The option that marks a live round."""
FOLLOW_UP = "follow_up"
"""The option that marks a follow-up."""
TEST = "test"
"""The option that marks a test."""
MISSED = models.Q(right=False) | models.Q(is_told=True)
"""Selects the marks that earned nothing."""
WITHHELD = models.Q(assignment__options__has_key=TEST, assignment__released=None)
"""Selects the attempts or marks of tests whose results have not been released."""
_OWN_IDS = ("match_id", "first_answer", "is_corrected")


def generate_unused_code() -> str:
    while True:
        code = codes.generate(codes.CLASS_CODE_LENGTH)
        if not Class.objects.filter(code=code).exists():
            return code


class ClassQuerySet(models.QuerySet["Class"]):
    def taught_by(self, user: Any) -> Self:
        """Keeps the classes that she owns, or in which she is a co-teacher."""
        shared = Class.co_teachers.through.objects.filter(user=user.pk).values("class_id")
        return self.filter(models.Q(teacher=user.pk) | models.Q(pk__in=shared))


class Class(models.Model):
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    """Its owner."""
    co_teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+", blank=True)
    name = models.CharField(max_length=60, help_text="Pupils see it when they join.")
    code = models.CharField("join code", max_length=codes.CLASS_CODE_LENGTH, unique=True)
    is_open = models.BooleanField(
        "open for joining",
        default=True,
        help_text="Untick it once everyone is in. Those who have joined play on.",
    )
    is_archived = models.BooleanField(default=False)
    sorts_by_surname = models.BooleanField(default=False)
    last_number = models.PositiveIntegerField(default=0, help_text="Given to the newest pupil.")

    objects = ClassQuerySet.as_manager()

    class Meta:
        ordering = ["name", "pk"]
        verbose_name_plural = "classes"

    def __str__(self) -> str:
        return self.name

    @property
    def join_path(self) -> str:
        return reverse("classes:join", args=[self.code])

    def newest_assignment(self) -> "Assignment | None":
        """Returns the newest of its work that is open."""
        return next((it for it in reversed(self.assignments.all()) if not it.is_closed), None)


class Series(models.Model):
    """Ties together the weeks of work that repeats. Each week is an assignment of its own."""

    school_class = models.ForeignKey(Class, models.CASCADE, related_name="+")
    zone = models.CharField(max_length=64, help_text="Whose clocks its days and weeks follow.")
    weekdays = models.JSONField(default=list, help_text="Of daily work. Monday is 0.")
    holidays = models.JSONField(default=list, help_text="Of daily work: each first and last day.")

    class Meta:
        verbose_name_plural = "series"

    def __str__(self) -> str:
        return f"Series {self.pk}"

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.zone))

    def day_of(self, moment: datetime) -> date:
        return self.local(moment).date()

    def less_holidays(self, days: list[str]) -> list[date]:
        """Reads days as they are stored, and leaves out those in a holiday."""
        kept = (it for it in days if not any(first <= it <= last for first, last in self.holidays))
        return list(map(date.fromisoformat, kept))


class Assignment(models.Model):
    """One thing that a class has been given to play. Giving it again makes another."""

    school_class = models.ForeignKey(Class, models.CASCADE, related_name="assignments")
    game = models.CharField(max_length=40)
    question_set = models.ForeignKey(
        QuestionSet, models.SET_NULL, null=True, related_name="assignments"
    )
    options = models.JSONField(default=dict, help_text="What its game's `Activity` is to start.")
    title = models.CharField(max_length=TITLE_LENGTH)
    given = models.DateTimeField(default=timezone.now)
    starts = models.DateTimeField(null=True, blank=True)
    due = models.DateTimeField(null=True, blank=True)
    is_closed = models.BooleanField(default=False, help_text="Attempts under way still count.")
    is_for_all = models.BooleanField(default=True)
    only_for: "models.ManyToManyField[Pupil, Any]" = models.ManyToManyField(
        "Pupil", related_name="follow_ups"
    )
    room = models.OneToOneField(
        Room, models.SET_NULL, null=True, blank=True, help_text="Of a live round, until it expires."
    )
    series = models.ForeignKey(Series, models.CASCADE, null=True, related_name="weeks")
    week = models.PositiveSmallIntegerField(default=1, help_text="Its number in its series.")
    days = models.JSONField(
        null=True, help_text="Of daily work, the dates for which it is set, holidays included."
    )
    released = models.DateTimeField(null=True, help_text="Of a test, when pupils got its results.")
    revision = models.PositiveIntegerField(default=0, help_text="Each correction adds one.")

    class Meta:
        ordering = ["given", "pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """Returns the address at which a pupil's POST starts an attempt."""
        return f"/class/assignments/{self.pk}/"

    @property
    def opens(self) -> datetime:
        return self.starts or self.given

    def starts_after(self, now: datetime) -> bool:
        return self.starts is not None and self.starts > now

    @property
    def is_daily(self) -> bool:
        """Whether it is a week of work that is done once on each school day."""
        return self.days is not None

    @cached_property
    def school_days(self) -> list[date]:
        return self.series.less_holidays(self.days) if self.days and self.series else []

    def school_day_at(self, moment: datetime) -> date | None:
        """Returns the date of this moment, if that is one of its school days."""
        day = self.series.day_of(moment) if self.days and self.series else None
        return day if day in self.school_days else None

    @property
    def first_day(self) -> date:
        return self.school_days[0] if self.school_days else timezone.localdate(self.opens)

    @property
    def is_live(self) -> bool:
        """Whether it was played as a live round. It may since have been opened as homework."""
        return LIVE in self.options

    @property
    def is_test(self) -> bool:
        return TEST in self.options

    @property
    def is_withheld(self) -> bool:
        """Whether it is a test of whose marks its pupils may not yet learn anything."""
        return self.is_test and not self.released

    @cached_property
    def is_withdrawn(self) -> bool:
        """Whether its set is deleted or unpublished, so that nobody can start it."""
        if self.question_set:
            return self.question_set.status != Status.PUBLISHED
        return "set" in self.options or DELETED_SET in self.options


class Pupil(Belonging):
    """A child's one row in a class. `at` is when they joined."""

    class ExtraTime(models.IntegerChoices):
        NONE = 0, pgettext_lazy("extra time", "None")
        QUARTER = 25, "25%"
        HALF = 50, "50%"
        DOUBLE = 100, "100%"

    school_class = models.ForeignKey(Class, models.CASCADE, related_name="pupils")
    number = models.PositiveIntegerField(help_text="Tells apart two of the same nickname.")
    nickname = models.CharField(max_length=nicknames.MAX_LENGTH)
    surname = models.CharField(max_length=nicknames.MAX_LENGTH, blank=True, help_text="To sort by.")
    school_id = models.CharField("pupil ID", max_length=ID_LENGTH, blank=True)
    is_registered = models.BooleanField(default=False, help_text="A teacher gave their name.")
    present = models.DateTimeField(help_text="When they last came in, or went to its work.")
    is_claimed = models.BooleanField(
        default=True, help_text="False for a row made from a register, until its child comes in."
    )
    extra_time = models.PositiveSmallIntegerField(
        choices=ExtraTime, default=ExtraTime.NONE, help_text="Per cent."
    )
    starting_level = models.CharField(
        max_length=80, blank=True, help_text="A code from an activity's `starting_levels`."
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "number"], name="one_pupil_a_number"),
            models.UniqueConstraint(fields=["school_class", "player"], name="one_seat_a_class"),
        ]

    def __str__(self) -> str:
        # No nickname: the admin shows this to whoever deletes a teacher's user.
        return f"Pupil {self.number}"

    @classmethod
    def download(cls, player: Player) -> list[Row]:
        titles = dict(Class.objects.filter(pupils__player=player).values_list("pk", "name"))
        card = Row(player.cards.filter(is_current=True).values("code", "pictures").first() or {})
        own = Correction.objects.filter(pupil__player=player, undone=None).exclude(WITHHELD)
        rows = super().download(player)
        for row in rows:
            row |= {"class_name": titles.get(row["school_class_id"]), **card}
            in_class = own.filter(pupil__school_class=row["school_class_id"])
            row["corrections"] = list(in_class.values("assignment_id", "kind", "score", "at"))
        return rows


class Card(models.Model):
    """A code that signs a child in. A child in any class has one that is current.

    The others were printed before a merge or by an earlier release, and open the same child.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="cards")
    code = models.CharField(
        max_length=codes.PUPIL_CODE_LENGTH, unique=True, default=codes.generate_pupil_code
    )
    is_current = models.BooleanField(default=True)
    animal = models.CharField(
        max_length=20, help_text="By which a child who cannot read finds their name on a tablet."
    )
    pictures = models.CharField(max_length=20, default=codes.generate_pictures)
    wrong_tries = models.PositiveSmallIntegerField(
        default=0, help_text="At the pictures, in a row."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(is_current=True), name="one_card_a_child"
            )
        ]

    def __str__(self) -> str:
        return f"Card {self.pk}"

    @property
    def shown_code(self) -> str:
        return codes.in_groups(self.code)

    @property
    def is_locked(self) -> bool:
        return self.wrong_tries >= WRONG_TRIES_TO_LOCK


class Tablet(models.Model):
    """A browser that shows one class's names, or a pairing code that has yet to make one."""

    school_class = models.ForeignKey(Class, models.CASCADE, related_name="tablets")
    code = models.CharField(max_length=codes.PAIRING_CODE_LENGTH, unique=True)
    pair_by = models.DateTimeField()
    paired = models.DateTimeField(null=True)
    last_used = models.DateTimeField(null=True)
    digest = models.CharField(max_length=64, blank=True, db_index=True, help_text="Of its cookie.")
    first_tap = models.CharField(
        max_length=40, blank=True, help_text="A pupil's number and picture, until the second tap."
    )
    profile = models.ForeignKey(
        Profile, models.SET_NULL, null=True, related_name="+", help_text="Who came in by pictures."
    )

    class Meta:
        ordering = ["paired", "pk"]

    def __str__(self) -> str:
        return f"Tablet {self.pk}"

    @property
    def shown_code(self) -> str:
        return codes.in_groups(self.code)


class Attempt(Belonging):
    """One match, tied to a pupil and an assignment, with the sum of its marks."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="attempts")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="attempts")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="attempts")
    size = models.PositiveSmallIntegerField(default=0, help_text="Its keys, if that is known.")
    marked = models.PositiveSmallIntegerField(default=0, help_text="Those that have a mark.")
    earned = models.FloatField(default=0, help_text="Up to 1 for each of them.")
    first_answer = models.PositiveBigIntegerField(
        null=True, help_text="The id of its first mark that has an answer. It orders attempts."
    )
    finished = models.DateTimeField(null=True)
    day = models.DateField(null=True, help_text="In daily work, the day for which it counts.")
    ends = models.DateTimeField(null=True, help_text="In a timed test, when its time is up.")
    is_corrected = models.BooleanField(default=False, help_text="Its work has had a correction.")
    voided = models.PositiveSmallIntegerField(default=0, help_text="Its keys that do not count.")
    is_replaced = models.BooleanField(default=False, help_text="Another attempt was given.")

    def __str__(self) -> str:
        return f"Attempt {self.pk}"

    @classmethod
    def to_download(cls, player: Player) -> "models.QuerySet[Any]":
        return super().to_download(player).exclude(WITHHELD)

    @classmethod
    def as_downloaded(cls, row: Row) -> list[Row]:
        return [{name: value for name, value in row.items() if name not in _OWN_IDS}]


class MarkQuerySet(models.QuerySet["Mark"]):
    def reported(self) -> Self:
        """Leaves out the tries that followed a shown answer, and those that a teacher set aside."""
        return self.exclude(role=Mark.Role.SHOWN).filter(is_void=False)

    def missed(self) -> Self:
        return self.reported().filter(MISSED)


class Mark(Entry):
    """One try at a question, a fact or a case, in an attempt. It is worded when it is shown."""

    class Role(models.TextChoices):
        FIRST = "first", "It is scored"
        AGAIN = "again", "It is a further miss, which is reported but not scored"
        SHOWN = "shown", "It followed the shown answer, so it is only kept"

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="marks")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="marks")
    attempt = models.ForeignKey(Attempt, models.CASCADE, null=True, related_name="marks")
    role = models.CharField(max_length=10, choices=Role, default=Role.FIRST)
    key = models.CharField(max_length=140, help_text="Of its column in the report.")
    label: Words = WordsField(help_text="The heading of that column.")
    subject: Words = WordsField(blank=True, help_text="What the markbook counts it under.")
    skill = models.CharField(max_length=80, blank=True, help_text="A code: `hex/to-decimal`.")
    question = models.TextField(blank=True, help_text="JSON: what was asked, less its teaching.")
    right = models.BooleanField()
    is_overruled = models.BooleanField(default=False, help_text="A teacher reversed `right`.")
    is_void = models.BooleanField(default=False, help_text="A teacher set it aside.")
    is_told = models.BooleanField(default=False, help_text="A hint had stated the answer.")
    is_unanswered = models.BooleanField(
        default=False, help_text="Time ran out, or no card was played."
    )
    hints = models.PositiveSmallIntegerField(default=0)
    ms = models.PositiveBigIntegerField(null=True, help_text="The answer's time, if it was timed.")
    answer = models.TextField(blank=True, help_text="The card, or what was typed as it was read.")
    typed = models.TextField(blank=True, help_text="What was typed, as it was typed.")
    mistake = models.TextField(blank=True, help_text="Its code. Of two, the first.")
    diagnosis: Words = WordsField(
        blank=True, help_text="The mistake's name, if that has numbers in it."
    )
    stars = models.PositiveSmallIntegerField(null=True)
    grade = models.CharField(max_length=2, blank=True)

    objects = MarkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Mark {self.pk}"

    @classmethod
    def to_download(cls, player: Player) -> "models.QuerySet[Any]":
        return super().to_download(player).exclude(WITHHELD)

    @property
    def asked(self) -> Question | None:
        return msgspec.json.decode(self.question, type=Question) if self.question else None

    @classmethod
    def as_downloaded(cls, row: Row) -> list[Row]:
        asked = cls(question=row["question"]).asked
        worded = {name: say(row[name]) for name in ("label", "subject")}
        worded["mistake"] = mistake_name(row["mistake"], row.pop("diagnosis"))
        return [row | worded | {"question": say(asked.prompt) if asked else ""}]


class Correction(models.Model):
    """A teacher's change to the marks of one piece of work. No pupil's answer is altered by it."""

    class Kind(models.TextChoices):
        ACCEPT = "accept", "An answer is right"
        REJECT = "reject", "An answer is wrong"
        VOID = "void", "A question does not count"
        SCORE = "score", "A pupil has this score"
        EXCUSE = "excuse", "A pupil need not do it"
        AGAIN = "again", "A pupil sits a test again"

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="corrections")
    kind = models.CharField(max_length=10, choices=Kind)
    key = models.CharField(max_length=140, blank=True, help_text="Of the question's marks.")
    label: Words = WordsField(blank=True, help_text="The heading of its column.")
    version = models.CharField(max_length=16, blank=True, help_text="See `corrections.version`.")
    answer = models.TextField(blank=True)
    pupil = models.ForeignKey(Pupil, models.CASCADE, null=True, related_name="corrections")
    score = models.PositiveSmallIntegerField(null=True)
    replaces = models.PositiveBigIntegerField(default=0, help_text="Attempts up to this id.")
    at = models.DateTimeField()
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    undone = models.DateTimeField(null=True)
    undone_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Correction {self.pk}"


def mistake_name(code: str, diagnosis: Text) -> str:
    """Words a mark's mistake. One that an older release stored as words is shown as it is."""
    return say(diagnosis) if diagnosis else str(mistake(code).name)
