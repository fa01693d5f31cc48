"""The markbook's scores in the check, and its heat map of the times tables. Each is one query."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, QuerySet

from games.classes.activities import VARIANT
from games.classes.models import Assignment, Attempt, Mark, Pupil
from games.core.models import Match
from games.desk.markbook import Markbook
from games.desk.weaknesses import MISSED
from games.facts.rules.deck import Fact
from games.facts.rules.times_tables import FACTS
from games.facts.square import Cell, square
from games.prime_factor.activities import TimedCheck
from games.prime_factor.models import Check
from games.prime_factor.rules import check

BANDS = {"hard": 50, "shaky": 25, "fair": 10, "sure": 0}
"""The least percentage of answers missed, for each colour."""
HARDEST = 12


class Score(NamedTuple):
    """Of a pupil's first attempt."""

    right: int
    is_finished: bool
    is_untimed: bool


class Sitting(NamedTuple):
    """One setting of the check."""

    assignment: Assignment
    scores: dict[int, Score]
    """By pupil."""

    @property
    def seconds(self) -> int:
        return int(self.assignment.options.get("seconds", check.SECONDS))

    @property
    def average(self) -> float | None:
        rights = [score.right for score in self.scores.values()]
        return sum(rights) / len(rights) if rights else None

    @property
    def full_marks(self) -> int:
        return sum(score.right == check.QUESTIONS for score in self.scores.values())


class Checks(NamedTuple):
    sittings: list[Sitting]
    rows: list[tuple[Pupil, list[tuple[Sitting, Score | None]]]]
    out_of: int = check.QUESTIONS


def find_checks(book: Markbook) -> Checks:
    attempts = Attempt.objects.filter(
        assignment__school_class=book.school_class, assignment__options__variant=TimedCheck.name
    ).annotate(is_untimed=Exists(Check.objects.filter(match=OuterRef("match"), seconds=0)))
    firsts: defaultdict[int, dict[int, Score | None]] = defaultdict(dict)
    fields = "assignment", "pupil", "earned", "marked", "match__status", "is_untimed"
    rows = attempts.order_by("at", "pk").values_list(*fields)
    for assignment, pupil, earned, marked, status, is_untimed in rows:
        score = Score(round(earned), marked == check.QUESTIONS, is_untimed)
        firsts[assignment].setdefault(pupil, None if status == Match.Status.OPEN else score)
    sittings = [
        Sitting(each, {pupil: score for pupil, score in firsts[each.pk].items() if score})
        for each in book.assignments
        if each.options.get(VARIANT) == TimedCheck.name
    ]
    pupils = (row.pupil for row in book.rows)
    return Checks(
        sittings, [(it, [(at, at.scores.get(it.pk)) for at in sittings]) for it in pupils]
    )


class Tally(NamedTuple):
    fact: Fact
    asked: int
    missed: int

    @property
    def percent(self) -> int:
        return 100 * self.missed // self.asked


class HeatMap(NamedTuple):
    tallies: dict[str, Tally]

    @property
    def square(self) -> dict[int, list[Cell]]:
        return square(self._cell)

    @property
    def hardest(self) -> list[Tally]:
        """Most misses first, so that one slip at a fact asked once does not lead."""
        missed = (tally for tally in self.tallies.values() if tally.missed)
        return sorted(missed, key=lambda it: (-it.missed, it.asked, it.fact.product))[:HARDEST]

    @property
    def hardest_keys(self) -> str:
        return ",".join(tally.fact.key for tally in self.hardest)

    def _cell(self, fact: Fact) -> Cell:
        if not (tally := self.tallies.get(fact.key)):
            return Cell(fact, "unseen", "not asked yet")
        band = next(band for band, least in BANDS.items() if tally.percent >= least)
        return Cell(fact, band, f"{tally.missed} of {tally.asked} missed")


def find_heat_map(marks: QuerySet[Mark]) -> HeatMap:
    groups = marks.filter(assignment__options__has_key=VARIANT).order_by().values_list("topic")
    counted = groups.annotate(asked=Count("pk"), missed=Count("pk", filter=MISSED))
    return HeatMap({key: Tally(FACTS[key], *counts) for key, *counts in counted if key in FACTS})
