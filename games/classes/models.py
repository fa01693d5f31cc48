"""A class, its lessons, its pupils and their marks."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from content.models import QuestionSet
from games.classes import codes, nicknames
from games.core.models import Entry, Player, Row


def generate_unused_code() -> str:
    while True:
        code = codes.generate(codes.CLASS_CODE_LENGTH)
        if not Class.objects.filter(code=code).exists():
            return code


class Class(models.Model):
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=60, help_text="Pupils see it when they join.")
    code = models.CharField("join code", max_length=codes.CLASS_CODE_LENGTH, unique=True)
    is_open = models.BooleanField(
        "open for joining",
        default=True,
        help_text="Untick it once everyone is in. Those who have joined play on.",
    )
    last_number = models.PositiveIntegerField(default=0, help_text="Given to the newest pupil.")

    class Meta:
        ordering = ["name", "pk"]
        verbose_name_plural = "classes"

    def __str__(self) -> str:
        return self.name

    @property
    def join_path(self) -> str:
        return reverse("classes:join", args=[self.code])

    @property
    def lesson(self) -> "Lesson":
        """The lesson that the class is playing now."""
        return next(lesson for lesson in self.lessons.all() if lesson.is_current)

    def set_lesson(self, game: str, title: str, question_set: QuestionSet | None = None) -> None:
        """Makes this the current lesson. Call it in a transaction.

        If the class has had the same lesson before, that lesson and its report are continued.
        """
        self.lessons.update(is_current=False)
        self.lessons.update_or_create(
            game=game, question_set=question_set, defaults={"title": title, "is_current": True}
        )


class Lesson(models.Model):
    """One thing that a class has been given to play. Each has its own report."""

    school_class = models.ForeignKey(Class, models.CASCADE, related_name="lessons")
    game = models.CharField(max_length=40)
    question_set = models.ForeignKey(QuestionSet, models.SET_NULL, null=True, related_name="+")
    title = models.CharField(max_length=80)
    given = models.DateTimeField(default=timezone.now, help_text="When it was first given.")
    is_current = models.BooleanField()

    class Meta:
        ordering = ["-is_current", "-given"]
        constraints = [
            models.UniqueConstraint(
                fields=["school_class"],
                condition=models.Q(is_current=True),
                name="one_current_lesson",
            )
        ]

    def __str__(self) -> str:
        return self.title


class Pupil(Entry):
    """A player's one seat in a class. `at` is when they joined."""

    school_class = models.ForeignKey(Class, models.CASCADE, related_name="pupils")
    number = models.PositiveIntegerField(help_text="Tells apart two of the same nickname.")
    nickname = models.CharField(max_length=nicknames.MAX_LENGTH)
    present = models.DateTimeField(help_text="When they last went from this class to its game.")
    code = models.CharField(
        max_length=codes.PUPIL_CODE_LENGTH,
        unique=True,
        default=codes.generate_pupil_code,
        help_text="Typed on the join page, it makes any browser this pupil.",
    )
    return_code = models.CharField(max_length=codes.RETURN_CODE_LENGTH, blank=True, db_index=True)
    return_by = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "number"], name="one_pupil_a_number"),
            models.UniqueConstraint(fields=["school_class", "player"], name="one_seat_a_class"),
        ]

    def __str__(self) -> str:
        # No nickname: the admin shows this to whoever deletes a teacher's user.
        return f"Pupil {self.number}"

    @property
    def shown_code(self) -> str:
        return codes.in_groups(self.code)

    @classmethod
    def download(cls, player: Player) -> list[Row]:
        names = dict(Class.objects.filter(pupils__player=player).values_list("pk", "name"))
        rows = super().download(player)
        return [row | {"class_name": names.get(row["school_class_id"])} for row in rows]


class Mark(Entry):
    """The result of one try at a topic (a question, a fact or a case) in a lesson."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="marks")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="marks")
    topic = models.CharField(max_length=140, help_text="The key of a column in the report.")
    label = models.TextField(help_text="The topic in words, for when it has left the content.")
    right = models.BooleanField()
    hints = models.PositiveSmallIntegerField(default=0)
    answer = models.CharField(max_length=40, blank=True, help_text="A wrong card.")
    mistake = models.TextField(blank=True)
    stars = models.PositiveSmallIntegerField(null=True)
    grade = models.CharField(max_length=2, blank=True)

    def __str__(self) -> str:
        return f"Mark {self.pk}"
